import { useQuery } from '@tanstack/react-query';
import { DatabaseBackup } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { BackupEntry, Backups } from '#contracts/operations/backups';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { BackupRow } from './backup-row';
import { useAdminAction } from '../admin/queries';
import { serviceMoment } from '../admin/service-time';

const POLL_MS = { underWay: 1500, otherwise: 30_000 };
const SHOWN_AT_FIRST = 4;

const isUnderWay = ({ state }: BackupEntry): boolean => state === 'waiting' || state === 'running';

export function BackupsCard(): ReactElement {
  const backups = useQuery({
    queryKey: ['admin', 'backups'],
    queryFn: () => api('GET /admin/backups'),
    refetchInterval: ({ state }) =>
      state.data?.items.some(isUnderWay) ? POLL_MS.underWay : POLL_MS.otherwise,
  });
  return (
    <Section
      card
      title={t('Backups')}
      lead={t("A copy of every school's data. It stays on the server, and cannot be downloaded.")}
    >
      <Loaded query={backups} failure={t('The backups could not be loaded')}>
        {(data) => (
          <>
            <Summary backups={data} />
            {data.items.length > 0 && <BackupList items={data.items} />}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Summary({ backups }: { backups: Backups }): ReactElement {
  const { enabled, nightlyAt, keepDays, lastGoodAt, items } = backups;
  const create = useAdminAction(t('The backup could not be started'), () =>
    api('POST /admin/backups'),
  );
  return (
    <div className="flex justify-between gap-3 max-sm:flex-col sm:items-center">
      {enabled ? (
        <div className="leading-snug">
          <p className="font-semibold">
            {lastGoodAt
              ? t('Last good backup: {{when}}', { when: serviceMoment(lastGoodAt) })
              : t('There is no backup yet.')}
          </p>
          <p className="text-sm text-muted">
            {nightlyAt
              ? t('One is made every day at {{time}} IST.', { time: nightlyAt })
              : t('The nightly backup is off.')}{' '}
            {plural(
              'Each is kept for {{count}} day.',
              'Each is kept for {{count}} days.',
              keepDays,
            )}
          </p>
        </div>
      ) : (
        <Notice tone="warn" title={t('Backups are off')}>
          {t('None is made, by night or by this button, until BACKUP_DIR is set on the server.')}
        </Notice>
      )}
      <Button
        icon={DatabaseBackup}
        className="shrink-0"
        disabled={!enabled}
        busy={create.isPending || items.some(isUnderWay)}
        onClick={() => create.mutate()}
      >
        {t('Create Backup')}
      </Button>
    </div>
  );
}

function BackupList({ items }: { items: BackupEntry[] }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <ul aria-label={t('Backups')} className="divide-y divide-line border-t border-line">
        {(showsAll ? items : items.slice(0, SHOWN_AT_FIRST)).map((backup) => (
          <BackupRow key={backup.id} backup={backup} />
        ))}
      </ul>
      {items.length > SHOWN_AT_FIRST && (
        <Button
          variant="secondary"
          className="sm:self-start"
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? t('Hide older backups') : t('Show older backups')}
        </Button>
      )}
    </>
  );
}
