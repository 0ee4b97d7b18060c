import { useMutation, useQueryClient } from '@tanstack/react-query';
import { DatabaseZap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import { Badge } from '../../components/badge';
import { Button } from '../../components/button';
import { Notice } from '../../components/notice';
import { Section } from '../../components/page';
import { counted } from '../../lib/words';
import { countMoved, migrateUsers, type MigrationReport } from './migrate-users';
import { refetchAdminLists } from './queries';
import { readStoredUsers } from './stored-users';

const OUTCOMES = {
  moved: { label: 'Moved', tone: 'good' },
  exists: { label: 'Already here', tone: 'warn' },
  invalid: { label: 'Invalid', tone: 'danger' },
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
      if (countMoved(done) === done.total) toast.success('Migration successful');
      else toast.error('Migration failed', { description: summaryOf(done) });
    },
    onError: (error) => toast.error('Migration failed', { description: error.message }),
    onSettled: () => {
      setStored(countStored());
      void refetchAdminLists();
      void queryClient.invalidateQueries({ queryKey: ['admin-stats'] });
    },
  });
  const allMoved = migration.isSuccess && countMoved(report) === report.total;

  return (
    <>
      <Section card title="Move users stored in this browser">
        <p className="max-w-3xl text-muted">
          Each record under the local storage key <code>registeredUsers</code> becomes an account,
          and is mailed a confirmation link. No existing account is overwritten. Only the records
          that move are cleared from this browser.
        </p>
        {stored === null ? (
          <Notice tone="danger" title="The stored list cannot be read">
            It is not a JSON list, or this browser blocks its storage. Nothing has been changed.
          </Notice>
        ) : (
          <p className="text-lg font-semibold">
            {stored === 0
              ? 'This browser holds no users to move.'
              : `This browser holds ${counted(stored, 'record')}.`}
          </p>
        )}
        <Button
          icon={DatabaseZap}
          className="sm:self-start"
          disabled={!stored}
          busy={migration.isPending}
          onClick={() => migration.mutate()}
        >
          {migration.isPending
            ? `Migrating... ${report.items.length} of ${report.total}`
            : 'Migrate Users'}
        </Button>
      </Section>
      {(migration.isSuccess || migration.isError) && (
        <Notice
          tone={allMoved ? 'good' : 'danger'}
          title={allMoved ? 'Migration successful' : 'Migration failed'}
        >
          {migration.error?.message} {summaryOf(report)}
        </Notice>
      )}
      {report.items.length > 0 && (
        <ul aria-label="Migration report" className="card divide-y divide-line">
          {report.items.map(({ index, email, outcome, message }) => (
            <li key={index} className="flex items-center gap-3 px-4 py-3">
              <div className="min-w-0 flex-1 leading-snug wrap-anywhere">
                <p className="font-semibold">
                  {index + 1}. {email ?? 'No email'}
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
  const rest = moved < report.total ? ' The rest stay in this browser.' : '';
  return `${moved} of ${counted(report.total, 'record')} moved.${rest}`;
}
