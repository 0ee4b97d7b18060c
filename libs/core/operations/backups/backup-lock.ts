import type { Platform } from '#platform/platform';
import { queryOn } from '#platform/run-statement';
import type { Sql } from '#platform/sql';
import { withPostgres } from '#platform/with-postgres';

const BACKUP_LOCK = 8;

export const INTERRUPTED = 'The process that was writing it stopped before it had finished.';

/**
 * Does the work, or gives nothing if another backup is running. The lock has a connection of
 * its own, so that it takes none from the alerts, and ends when its process does.
 */
export function withBackupLock<Result>(
  { config, db }: Platform,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  return withPostgres(config.databaseUrl, async (client) => {
    // So that the server notices a machine that has vanished within minutes, and not hours.
    await client.query('set tcp_keepalives_idle = 60; set tcp_keepalives_interval = 10');
    const lock = await queryOn(client, 'select where pg_try_advisory_lock($1, 0)', [BACKUP_LOCK]);
    if (lock.length === 0) return undefined;
    await db.query(`update backup set state = 'failed', error = $1 where state = 'running'`, [
      INTERRUPTED,
    ]);
    return work();
  });
}

/** A backup that is on record as running while nobody holds the lock was cut short. */
export async function failInterruptedBackups(sql: Sql): Promise<void> {
  await sql.query(
    `update backup set state = 'failed', error = $1
     where state = 'running' and not exists (
       select from pg_locks l join pg_database d on d.oid = l.database
       where d.datname = current_database() and l.locktype = 'advisory'
         and (l.classid, l.objid, l.objsubid) = ($2, 0, 2))`,
    [INTERRUPTED, BACKUP_LOCK],
  );
}
