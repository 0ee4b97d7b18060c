import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import pg from 'pg';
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

/**
 * For psql: brings in the entries that the backup lacks. Those that are not to be applied come in
 * all the same, or the restore of a later backup would apply them.
 */
export function journalScript(entries: JournalEntry[], { apply }: { apply: boolean }): string {
  return `
    insert into journal as old (kind, key, state, version, applied)
    select *, ${String(!apply)} from jsonb_to_recordset(${pg.escapeLiteral(JSON.stringify(entries))})
      as entry(kind text, key text, state jsonb, version bigint)
    on conflict (kind, key) do update
      set state = excluded.state, version = excluded.version, applied = excluded.applied, copied = false
      where excluded.version >= old.version
        and (excluded.version, excluded.state) is distinct from (old.version, old.state);
  `;
}
