import { stat } from 'node:fs/promises';
import type { Migration } from '@mikro-orm/migrations';
import type { MikroORM } from '@mikro-orm/postgresql';
import { MIGRATIONS } from '#platform/orm';
import { IS_REAL, isRealDatabase, recordMode, recordReal } from '#platform/service/database-mode';
import { beginRestore, recordMigration } from '#platform/service/settings';
import type { Platform } from '#platform/platform';
import { BackupError } from '#core/operations/backups/postgres-programs';
import { addToJournal, closeOpenBackups, relistBackups } from '#core/operations/backups/upkeep';
import { assertEmpty, assertUnused, tablesOf } from './check-target.js';
import { endSignInsAndLinks } from './end-sign-ins.js';
import { inspectBackup } from './inspect-backup.js';
import { applyJournal } from './journal/apply.js';
import { gatherJournal } from './journal/gather.js';
import { loadInOneTransaction } from './load-dump.js';
import { Script } from './script.js';
import { compareQuietly, silenceBacklog } from './silence.js';
import { tellStaff } from './tell-staff.js';

const JOURNAL_MIGRATION = '0011-operations';
const REFUSE_IF_REAL = `do $$ begin
  if ${IS_REAL} then
    raise 'This is the backup of a real service, and demo mode would open it to anyone. Restore it with DEMO_MODE=false.';
  end if;
end $$`;

export interface Restored {
  /** Those that the backup needed. */
  migrations: string[];
  /** How many of the journal's entries were applied. Null if no journal was found. */
  entries: number | null;
  /** What the operator has to look into. */
  notes: string[];
}

/** Replaces the database with the backup, brought up to this release. */
export async function restoreBackup(
  platform: Platform,
  file: string,
  { overwrite = false, useJournal = true } = {},
): Promise<Restored> {
  const { config, db } = platform;
  const applied = await inspectBackup(config, file);
  const unknown = applied.filter((name) => !MIGRATIONS.some((each) => each.name === name));
  if (unknown.length > 0) {
    throw new BackupError(
      `${file} is from a newer release of Haazir, which has ${unknown.join(', ')}. Restore it with that release.`,
    );
  }
  await assertUnused(db);
  if (!overwrite) await assertEmpty(db);

  const pending = MIGRATIONS.filter(({ name }) => !applied.includes(name));
  const backups = (await tablesOf(db)).includes('backup')
    ? await db.query(`select to_jsonb(backup) as row from backup where state = 'done'`, [])
    : [];
  const journal = await gatherJournal(platform, file);
  const wasReal = await isRealDatabase(await db.orm.em.getConnection().getNativeClient());
  const { size, mtime } = await stat(file);
  const keepPush = useJournal && journal !== null && applied.includes(JOURNAL_MIGRATION);

  const after = new Script();
  // The dump has emptied the search path.
  after.add('reset all');
  for (const migration of pending) await addMigration(after, db.orm, migration);
  // Demo mode takes no real backup, and a real database stays real whatever is put into it.
  if (config.demoMode) after.add(REFUSE_IF_REAL);
  else await (wasReal ? recordReal(after) : recordMode(after, false));
  await beginRestore(after, mtime);
  await endSignInsAndLinks(after, db.now, keepPush);
  await addToJournal(after, JSON.stringify(journal ?? []), useJournal);
  await silenceBacklog(after, db.now);
  await closeOpenBackups(after, size);
  await relistBackups(after, JSON.stringify(backups.map(({ row }) => row)));
  await loadInOneTransaction(config, file, after.text);

  const { entries, notes } = await db.transaction(applyJournal).catch((error: unknown) => {
    throw new BackupError(
      `The backup is loaded, but the journal could not be applied: ${(error as Error).message}. ` +
        'Haazir will not start until a restore has finished.',
    );
  });
  await db.transaction(compareQuietly).catch((error: unknown) => {
    notes.push(
      `The backup's last marks could not be compared: ${(error as Error).message}. ` +
        "They are among the parked jobs on the admin's System tab.",
    );
  });
  await db.transaction(tellStaff);
  return { migrations: pending.map(({ name }) => name), entries: journal && entries, notes };
}

async function addMigration(
  script: Script,
  orm: MikroORM,
  { name, class: Class }: (typeof MIGRATIONS)[number],
): Promise<void> {
  const migration: Migration = new Class(orm.em.getDriver(), orm.config);
  await migration.up();
  for (const query of migration.getQueries()) {
    if (typeof query !== 'string') throw new Error(`${name} is not plain SQL`);
    script.add(query);
  }
  await recordMigration(script, name);
}
