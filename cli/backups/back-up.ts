import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Platform } from '#platform/platform';
import { fileIn } from '#core/operations/backups/backup-folder';
import { withBackupLock } from '#core/operations/backups/backup-lock';
import { BackupError } from '#core/operations/backups/postgres-programs';
import { takeBackup } from '#core/operations/backups/take-backup';
import { writeDump } from '#core/operations/backups/write-dump';
import { tablesOf } from './check-target.js';

const LOCK_POLL_MS = 500;

/** Waits for a backup that is running, since that one may not hold the latest changes. */
export async function backUp(
  platform: Platform,
  name: string,
  signal?: AbortSignal,
): Promise<{ file: string; bytes: number }> {
  const { config, db } = platform;
  if (name.endsWith('/')) throw new BackupError(`${name} is a folder. Name a file to write.`);
  const id = randomUUID();
  const named = name ? resolve(name) : undefined;
  const file = named ?? (config.backupFolder && fileIn(config.backupFolder, { id, at: db.now }));
  if (!file) throw new BackupError('Name a file to write, or set BACKUP_DIR.');
  const tables = await tablesOf(db);
  if (!tables.includes('school')) throw new BackupError('The database holds nothing of Haazir.');
  // About to be upgraded from before there was a list of backups.
  if (!tables.includes('backup'))
    return { file, bytes: await writeDump(config, { id, file }, signal) };

  for (;;) {
    const written = await withBackupLock(platform, () =>
      takeBackup(platform, { kind: 'command', file: named }, signal),
    );
    if (written) return written;
    await pause(LOCK_POLL_MS, undefined, { signal });
  }
}
