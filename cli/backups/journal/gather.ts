import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Platform } from '#platform/platform';
import {
  type JournalEntry,
  journalIn,
  newestEntries,
  readJournalFile,
  readJournalTable,
} from '#core/operations/backups/journal-file';
import { tablesOf } from '../check-target.js';

/**
 * From the database that is being replaced, from BACKUP_DIR and from beside the backup. Null if
 * there is no journal in any of them.
 */
export async function gatherJournal(
  { config, db }: Platform,
  backup: string,
): Promise<JournalEntry[] | null> {
  const folders = [dirname(backup), config.backupFolder ?? []].flat();
  const files = [...new Set(folders.map(journalIn))].filter((file) => existsSync(file));
  const sources = await Promise.all(files.map(readJournalFile));
  if ((await tablesOf(db)).includes('journal')) {
    const own = await readJournalTable(db);
    // That of a database which was only just made says nothing about the lost one.
    if (own.length > 0 || (await db.query('select from school limit 1', [])).length > 0)
      sources.push(own);
  }
  return sources.length > 0 ? newestEntries(sources.flat()) : null;
}
