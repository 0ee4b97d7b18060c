import { stat } from 'node:fs/promises';
import type { Migration } from '@mikro-orm/migrations';
import type { MikroORM } from '@mikro-orm/postgresql';
import pg from 'pg';
import { IS_REAL, isRealDatabase } from '#platform/database-mode';
import type { Platform } from '#platform/platform';
import { BackupError } from '#core/operations/backups/postgres-programs';
import { assertEmpty, assertUnused, tablesOf } from './check-target.js';
import { compareQuietly } from './compare-quietly.js';
import { endSignInsScript } from './end-sign-ins.js';
import { inspectBackup } from './inspect-backup.js';
import { applyJournal } from './journal/apply.js';
import { gatherJournal, journalScript } from './journal/gather.js';
import { loadInOneTransaction } from './load-dump.js';
import { silenceScript } from './silence.js';
import { tellStaff } from './tell-staff.js';

type ListedMigration = {
  name: string;
  class: new (...args: ConstructorParameters<typeof Migration>) => Migration;
};

const JOURNAL_MIGRATION = '0011-operations';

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
  const known = db.orm.config.get('migrations').migrationsList as ListedMigration[];
  const unknown = applied.filter((name) => !known.some((each) => each.name === name));
  if (unknown.length > 0) {
    throw new BackupError(
      `${file} is from a newer release of Haazir, which has ${unknown.join(', ')}. Restore it with that release.`,
    );
  }
  await assertUnused(db);
  if (!overwrite) await assertEmpty(db);

  const pending = known.filter(({ name }) => !applied.includes(name));
  const backups = (await tablesOf(db)).includes('backup')
    ? await db.query(`select to_jsonb(backup) as row from backup where state = 'done'`, [])
    : [];
  const journal = await gatherJournal(platform, file);
  const wasReal = await isRealDatabase(await db.orm.em.getConnection().getNativeClient());
  const { size, mtime } = await stat(file);
  const keepPush = useJournal && journal !== null && applied.includes(JOURNAL_MIGRATION);
  const after = [
    // The dump has emptied the search path.
    'reset all;\n',
    ...(await Promise.all(pending.map((each) => migrationScript(db.orm, each)))),
    modeScript(config.demoMode, wasReal),
    unfinishedScript(mtime),
    endSignInsScript(db.now, { keepPush }),
    journalScript(journal ?? [], { apply: useJournal }),
    silenceScript(db.now),
    backupListScript(
      size,
      backups.map(({ row }) => row),
    ),
  ];
  await loadInOneTransaction(config, file, after.join(''));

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

/** Demo mode takes no real backup, and a real database stays real whatever is put into it. */
function modeScript(demoMode: boolean, wasReal: boolean): string {
  if (!demoMode)
    return `update service_setting set is_demo = false where is_demo is null or ${String(wasReal)};\n`;
  return `do $$ begin
    if ${IS_REAL} then
      raise 'This is the backup of a real service, and demo mode would open it to anyone. Restore it with DEMO_MODE=false.';
    end if;
  end $$;\n`;
}

/** No server starts until `tellStaff` clears this. A dump lists itself as running, with its time. */
function unfinishedScript(fileWrittenAt: Date): string {
  return `update service_setting set restoring_from = coalesce(
    (select max(at) from backup where state = 'running'), '${fileWrittenAt.toISOString()}');\n`;
}

async function migrationScript(
  orm: MikroORM,
  { name, class: Class }: ListedMigration,
): Promise<string> {
  const migration = new Class(orm.em.getDriver(), orm.config);
  await migration.up();
  const statements = migration.getQueries().map((query) => {
    if (typeof query !== 'string') throw new Error(`${name} is not plain SQL`);
    return query;
  });
  const record = `insert into mikro_orm_migrations (name) values (${pg.escapeLiteral(name)})`;
  return [...statements, record].map((statement) => `${statement};\n`).join('');
}

/** A dump sees itself as running. Later backups stay on the list, or retention would forget them. */
function backupListScript(bytes: number, known: unknown[]): string {
  return `
    delete from backup where state = 'waiting';
    update backup set state = 'done', bytes = ${bytes} where state = 'running';
    insert into backup
    select * from jsonb_populate_recordset(null::backup, ${pg.escapeLiteral(JSON.stringify(known))})
    on conflict do nothing;
  `;
}
