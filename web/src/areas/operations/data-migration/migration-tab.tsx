import { useMutation, useQueryClient } from '@tanstack/react-query';
import { DatabaseZap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { plural, t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { ActionButton } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { toastFailure } from '../../../lib/mutations';
import { rich } from '../../../lib/rich';
import { countMoved, migrateUsers, type MigrationReport } from './migrate-users';
import { refetchAdminLists, STATS_KEY } from '../admin/queries';
import { readStoredUsers } from './stored-users';

const OUTCOMES = {
  moved: { label: t('Moved'), tone: 'good' },
  exists: { label: t('Already here'), tone: 'warn' },
  invalid: { label: t('Invalid'), tone: 'danger' },
} as const;

function countStored(): number | null {
  try {
    return readStoredUsers().length;
  } catch {
    return null;
  }
}

export function MigrationTab(): ReactElement {
  const queryClient = useQueryClient();
  const [stored, setStored] = useState(countStored);
  const [report, setReport] = useState<MigrationReport>({ total: 0, items: [] });
  const migration = useMutation({
    mutationFn: () => migrateUsers(setReport),
    onSuccess: (done) => {
      if (countMoved(done) === done.total) toast.success(t('Migration successful'));
      else toast.error(t('Migration failed'), { description: summaryOf(done) });
    },
    onError: toastFailure(t('Migration failed')),
    onSettled: () => {
      setStored(countStored());
      void refetchAdminLists();
      void queryClient.invalidateQueries({ queryKey: STATS_KEY });
    },
  });
  const allMoved = migration.isSuccess && countMoved(report) === report.total;

  return (
    <>
      <Section card title={t('Move users stored in this browser')}>
        <p className="max-w-3xl text-muted">
          {rich(
            'Each record under the local storage key {{key}} becomes an account, and is mailed a confirmation link. No existing account is overwritten. Only the records that move are cleared from this browser.',
            { key: <code>registeredUsers</code> },
          )}
        </p>
        {stored === null ? (
          <Notice tone="danger" title={t('The stored list cannot be read')}>
            {t(
              'It is not a JSON list, or this browser blocks its storage. Nothing has been changed.',
            )}
          </Notice>
        ) : (
          <p className="text-lg font-semibold">
            {stored === 0
              ? t('This browser holds no users to move.')
              : plural(
                  'This browser holds {{count}} record.',
                  'This browser holds {{count}} records.',
                  stored,
                )}
          </p>
        )}
        <ActionButton
          icon={DatabaseZap}
          className="sm:self-start"
          disabled={!stored}
          mutation={migration}
        >
          {migration.isPending
            ? t('Migrating... {{count}} of {{total}}', {
                count: report.items.length,
                total: report.total,
              })
            : t('Migrate Users')}
        </ActionButton>
      </Section>
      {(migration.isSuccess || migration.isError) && (
        <Notice
          tone={allMoved ? 'good' : 'danger'}
          title={allMoved ? t('Migration successful') : t('Migration failed')}
        >
          {migration.error?.message} {summaryOf(report)}
        </Notice>
      )}
      {report.items.length > 0 && (
        <ul aria-label={t('Migration report')} className="card divide-y divide-line">
          {report.items.map(({ index, email, outcome, message }) => (
            <li key={index} className="flex items-center gap-3 px-4 py-3">
              <div className="min-w-0 flex-1 leading-snug wrap-anywhere">
                <p className="font-semibold">
                  {index + 1}. {email ?? t('No email')}
                </p>
                <p className="text-sm text-muted">{message}</p>
              </div>
              <Badge tone={OUTCOMES[outcome].tone}>{OUTCOMES[outcome].label}</Badge>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function summaryOf(report: MigrationReport): string {
  const moved = countMoved(report);
  const summary = plural(
    '{{moved}} of {{count}} record moved.',
    '{{moved}} of {{count}} records moved.',
    report.total,
    { moved },
  );
  return moved < report.total ? `${summary} ${t('The rest stay in this browser.')}` : summary;
}
