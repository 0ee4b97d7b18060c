import type { Platform, Running } from '#platform/platform';
import { repeat } from '#platform/repeat';
import { BACKUP_TIME_ZONE } from '#core/operations/backups/backup-folder';
import { failInterruptedBackups, withBackupLock } from '#core/operations/backups/backup-lock';
import { copyJournal } from '#core/operations/backups/journal-file';
import { type Order, takeBackup } from '#core/operations/backups/take-backup';

const POLL_MS = 2000;
const JOURNAL_POLL_MS = 1000;
/** A night's backup is tried again this long after it has failed. */
const RETRY_AFTER = '1 hour';

/** Apart from the queues, so that a backup takes no job's place and needs no Redis. */
export function startBackups(platform: Platform): Running {
  const { config, log } = platform;
  if (!config.backupFolder) log.warn('backups are off, because BACKUP_DIR is not set');
  const stopping = new AbortController();
  const loop = repeat('backup', POLL_MS, log, () => runBackups(platform, stopping.signal));
  // A loop of its own, since a backup may take minutes.
  const copy = async (): Promise<void> => {
    if (config.backupFolder) await copyJournal(platform.db, config.backupFolder);
  };
  const journal = repeat('journal', JOURNAL_POLL_MS, log, copy);
  return {
    stop: async () => {
      stopping.abort();
      await Promise.all([loop.stop(), journal.stop()]);
      await copy().catch((err: unknown) => log.error({ err }, 'journal failed'));
    },
  };
}

/** Takes the backup that an admin has asked for, or else the night's if it is owed. */
export async function runBackups(platform: Platform, signal?: AbortSignal): Promise<void> {
  await failInterruptedBackups(platform.db);
  if (!(await nextOrder(platform))) return;
  await withBackupLock(platform, async () => {
    // Another worker may have taken it meanwhile.
    const order = await nextOrder(platform);
    if (!order || signal?.aborted) return;
    const { bytes } = await takeBackup(platform, order, signal);
    platform.log.info({ kind: order.kind, bytes }, 'backup written');
  });
}

async function nextOrder({ db, config }: Platform): Promise<Order | undefined> {
  const [asked] = await db.query(`select id, kind from backup where state = 'waiting'`, []);
  if (asked || !config.backupFolder || !config.backupTime) return asked;
  // A database without accounts is about to be set up or restored. Its dump would only mislead.
  const [owed] = await db.query(
    `with night as (
       select ((($1::timestamptz at time zone $2) - $3::time::interval)::date + $3::time) at time zone $2 as due)
     select 'nightly' as kind from night
     where exists (select from account) and not exists (
       select from backup
       where kind = 'nightly' and at >= due and (state <> 'failed' or at > $1 - $4::interval))`,
    [db.now, BACKUP_TIME_ZONE, config.backupTime, RETRY_AFTER],
  );
  return owed;
}
