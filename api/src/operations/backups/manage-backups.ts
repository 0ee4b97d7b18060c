import { randomUUID } from 'node:crypto';
import type { Backups } from '#contracts/operations/backups';
import { t } from '#domain/language';
import type { Config } from '#platform/config';
import type { Sql, Tx } from '#platform/sql';
import { failInterruptedBackups } from '#core/operations/backups/backup-lock';
import { lastGoodBackupAt } from '#core/operations/backups/last-good-backup';
import type { Caller } from '../../http/caller.js';
import { audit } from '../admin/audit.js';
import { Problem } from '../../http/problem.js';

export async function readBackups(sql: Sql, config: Config): Promise<Backups> {
  // The worker that was killed may have been the only one.
  await failInterruptedBackups(sql);
  const backups = await sql.query(
    'select id, kind, state, at, file, bytes::float8, error from backup order by at desc limit 100',
    [],
  );
  return {
    enabled: Boolean(config.backupFolder),
    nightlyAt: config.backupFolder ? config.backupTime : null,
    keepDays: config.backupKeepDays,
    lastGoodAt: (await lastGoodBackupAt(sql))?.toISOString() ?? null,
    items: backups.map((backup) => ({ ...backup, at: backup.at.toISOString() })),
  };
}

export async function askForBackup(tx: Tx, config: Config, admin: Caller): Promise<void> {
  if (!config.backupFolder) {
    throw new Problem('backups-off', t('Backups are off, because the server has no BACKUP_DIR'));
  }
  await failInterruptedBackups(tx);
  const added = await tx.query(
    `insert into backup (id, kind, state, at) select $1, 'admin', 'waiting', $2
     where not exists (select from backup where state = 'running')
     on conflict do nothing returning id`,
    [randomUUID(), tx.now],
  );
  if (added.length === 0) throw new Problem('duplicate', t('A backup is already under way'));
  await audit(tx, admin, 'Asked for a backup', 'Every school');
}
