import { randomUUID } from 'node:crypto';
import { Backup } from '#platform/entities/service';
import type { Platform } from '#platform/platform';
import { fileIn, removeOldBackups, removePartialFiles } from './backup-folder.js';
import { INTERRUPTED } from './backup-lock.js';
import { BackupError } from './postgres-programs.js';
import { writeDump } from './write-dump.js';

export interface Order {
  kind: Backup['kind'];
  /** The record of a backup that has been waiting. */
  id?: string;
  /** Without one it goes into the backup folder, and is subject to retention. */
  file?: string;
}

/** Writes a backup, and records how that went. The caller holds the backup lock. */
export async function takeBackup(
  platform: Platform,
  { kind, id = randomUUID(), file: named }: Order,
  signal?: AbortSignal,
): Promise<{ file: string; bytes: number }> {
  const { config, db, log } = platform;
  const folder = config.backupFolder;
  const at = db.now;
  const file = named ?? (folder && fileIn(folder, { id, at }));
  await removePartialFiles(db);
  await db.em.upsert(Backup, { id, kind, at, file, state: 'running' });

  let bytes: number;
  try {
    if (!file) throw new BackupError('Backups are off, because BACKUP_DIR is not set.');
    bytes = await writeDump(config, { id, file }, signal);
  } catch (cause) {
    const error = signal?.aborted ? INTERRUPTED : (cause as Error).message;
    await db.em.nativeUpdate(Backup, id, { state: 'failed', error });
    throw new BackupError(error);
  }
  await db.em.nativeUpdate(Backup, id, { state: 'done', bytes, error: null });

  if (folder && !named) {
    await removeOldBackups(platform, folder, id).catch((err: unknown) => {
      log.error({ err }, 'old backups could not be removed');
    });
  }
  return { file, bytes };
}
