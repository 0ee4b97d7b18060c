import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Database } from '#platform/database';
import type { Sql } from '#platform/sql';
import { BackupError } from './postgres-programs.js';

const JOURNAL_LOCK = 11;

const entries = z.array(
  z.object({ kind: z.string(), key: z.string(), state: z.json(), version: z.number() }),
);
export type JournalEntry = z.output<typeof entries>[number];

export const journalIn = (folder: string): string => join(folder, 'haazir-journal.json');

export async function readJournalTable(sql: Sql): Promise<JournalEntry[]> {
  const rows = await sql.query('select kind, key, state, version::float8 from journal', []);
  return entries.parse(rows);
}

export async function readJournalFile(file: string): Promise<JournalEntry[]> {
  try {
    return entries.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch (error) {
    const { code = 'it is damaged' } = error as NodeJS.ErrnoException;
    throw new BackupError(
      `Cannot read the journal ${file} (${code}). Put a good copy there, or move it away.`,
    );
  }
}

/** The newest entry for each thing. Of two with the same version, the later in the list. */
export function newestEntries(all: JournalEntry[]): JournalEntry[] {
  const byAge = all.toSorted((a, b) => a.version - b.version);
  return [...new Map(byAge.map((entry) => [`${entry.kind} ${entry.key}`, entry])).values()];
}

/**
 * Brings the copy beside the backups up to date. It is merged and never just replaced, since the
 * empty database of a new server must not wipe out what the lost one recorded.
 */
export async function copyJournal(db: Database, folder: string): Promise<void> {
  const file = journalIn(folder);
  const due = await db.query(
    existsSync(file)
      ? 'select from journal where not copied limit 1'
      : `select from backup where state = 'done' union all select from journal limit 1`,
    [],
  );
  if (due.length === 0) return;
  await db.transaction(async (tx) => {
    await tx.query('select pg_advisory_xact_lock($1, 0)', [JOURNAL_LOCK]);
    const uncopied = await tx.query('select kind, key, version from journal where not copied', []);
    const kept = existsSync(file) ? await readJournalFile(file) : [];
    const merged = newestEntries([...kept, ...(await readJournalTable(tx))]);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(`${file}.new`, JSON.stringify(merged), { mode: 0o600, flush: true });
    await rename(`${file}.new`, file);
    // Last, so that no request waits for the disk. A row that one holds is left for the next round.
    await tx.query(
      `update journal set copied = true where (kind, key) in (
         select kind, key from journal
         join jsonb_to_recordset($1) as done(kind text, key text, version bigint) using (kind, key, version)
         for update of journal skip locked)`,
      [JSON.stringify(uncopied)],
    );
  });
}
