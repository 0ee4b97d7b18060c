import { stat } from 'node:fs/promises';
import type { Migration } from '@mikro-orm/migrations';
import type { MikroORM } from '@mikro-orm/postgresql';
import pg from 'pg';
import type { Platform } from '#platform/platform';
import { BackupError } from '#core/operations/backups/postgres-programs';
import { assertEmpty, assertUnused, tablesOf } from './check-target.js';
import { compareQuietly } from './compare-quietly.js';
import { inspectBackup } from './inspect-backup.js';
import { loadInOneTransaction } from './load-dump.js';
import { silenceScript } from './silence.js';

type ListedMigration = {
  name: string;
  class: new (...args: ConstructorParameters<typeof Migration>) => Migration;
};

/** Replaces the database with the backup, brought up to this release. Gives the migrations it needed. */
export async function restoreBackup(
  { config, db }: Platform,
  file: string,
  { overwrite = false } = {},
): Promise<string[]> {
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
    ? await db.query<{ row: unknown }>(
        `select to_jsonb(backup) as row from backup where state = 'done'`,
      )
    : [];
  const after = [
    // The dump has emptied the search path.
    'reset all;\n',
    ...(await Promise.all(pending.map((each) => migrationScript(db.orm, each)))),
    silenceScript(db.now),
    backupListScript(
      (await stat(file)).size,
      backups.map(({ row }) => row),
    ),
  ];
  await loadInOneTransaction(config, file, after.join(''));

  await db.transaction(compareQuietly).catch((error: unknown) => {
    throw new BackupError(
      `The backup is restored, but its last marks could not be compared: ${(error as Error).message}. ` +
        "They are among the parked jobs on the admin's System tab.",
    );
  });
  return pending.map(({ name }) => name);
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
