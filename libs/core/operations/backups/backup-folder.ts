import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { DAY_MS, wallClock } from '#domain/days';
import { Backup } from '#platform/entities/service';
import type { Platform } from '#platform/platform';
import type { Sql } from '#platform/sql';
import { partialFile } from './write-dump.js';

export const BACKUP_TIME_ZONE = 'Asia/Kolkata';

export function fileIn(folder: string, { id, at }: Pick<Backup, 'id' | 'at'>): string {
  const { day, time } = wallClock(at, BACKUP_TIME_ZONE);
  return resolve(folder, `haazir-${day}-${time.replace(':', '')}-${id.slice(0, 8)}.dump`);
}

/**
 * Call it only when a backup has just been written to the folder, so that a good one always stays.
 * It goes by the records and never lists the folder, so it cannot touch anyone else's file.
 */
export async function removeOldBackups(
  { db, config }: Platform,
  folder: string,
  newestId: string,
): Promise<void> {
  const cutOff = new Date(db.now.getTime() - config.backupKeepDays * DAY_MS);
  const old = await db.em.find(Backup, {
    id: { $ne: newestId },
    state: ['done', 'failed'],
    at: { $lt: cutOff },
  });
  for (const backup of old) {
    // A file that the operator named is the operator's.
    if (backup.file === fileIn(folder, backup)) await rm(backup.file, { force: true });
    await db.em.nativeDelete(Backup, backup.id);
  }
}

/** Removes what killed processes left half written. The caller holds the backup lock. */
export async function removePartialFiles(sql: Sql): Promise<void> {
  for (const { id, file } of await sql.em.find(Backup, { state: 'failed' })) {
    // The reason that it failed may be that the folder cannot be reached.
    if (file) await rm(partialFile({ id, file })).catch(() => undefined);
  }
}
