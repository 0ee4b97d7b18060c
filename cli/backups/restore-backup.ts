import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Migration } from '@mikro-orm/migrations';
import type { MikroORM } from '@mikro-orm/postgresql';
import pg from 'pg';
import type { Config } from '#platform/config';
import type { Platform } from '#platform/platform';
import { BackupError, startProgram } from '#use-cases/backups/postgres-programs';
import { assertEmpty, assertUnused, tablesOf } from './check-target.js';
import { compareQuietly } from './compare-quietly.js';
import { inspectBackup } from './inspect-backup.js';
import { silenceScript } from './silence.js';

type Listed = {
  name: string;
  class: new (...args: ConstructorParameters<typeof Migration>) => Migration;
};

const CLEAR = `
drop schema if exists public cascade;
create schema public authorization pg_database_owner;
grant usage on schema public to public;
`;

/** Replaces the database with the backup, brought up to this release. Gives the migrations it needed. */
export async function restoreBackup(
  { config, db }: Platform,
  file: string,
  { overwrite = false } = {},
): Promise<string[]> {
  const applied = await inspectBackup(config, file);
  const known = db.orm.config.get('migrations').migrationsList as Listed[];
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

/** Only the last line commits, so a failure of either program, or of this one, changes nothing. */
async function loadInOneTransaction(config: Config, file: string, after: string): Promise<void> {
  const unpack = startProgram(
    config,
    'pg_restore',
    ['--file=-', '--no-owner', '--no-privileges', '--no-comments', '--no-tablespaces', file],
    { stdout: 'pipe' },
  );
  const load = startProgram(
    config,
    'psql',
    ['--no-psqlrc', '--quiet', '--set=ON_ERROR_STOP=on', '--set=VERBOSITY=terse'],
    {
      connect: true,
      stdin: 'pipe',
    },
  );
  const { stdout } = unpack.child;
  const { stdin } = load.child;
  if (!stdout || !stdin) throw new Error('The programs have no pipes');

  async function* script(dump: AsyncIterable<Buffer>): AsyncIterable<string | Buffer> {
    yield `begin; set client_min_messages = warning; ${CLEAR}`;
    yield* forAnyServer(dump);
    await unpack.finished;
    yield `${after}analyze;\ncommit;\n`;
  }
  const [fed, loaded] = await Promise.allSettled([
    pipeline(Readable.from(script(stdout)), stdin),
    load.finished,
  ]);
  unpack.child.kill();
  // When psql gives up, feeding it fails too, but psql has the reason.
  const failure = [loaded, fed].find((each) => each.status === 'rejected');
  if (failure) {
    const { message } = failure.reason as Error;
    throw new BackupError(`The restore failed, and the database is as it was. ${message}`);
  }
}

/** pg_restore 17 and later begin with a setting that PostgreSQL 15 and 16 refuse. */
async function* forAnyServer(dump: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let head: string | null = '';
  for await (const chunk of dump) {
    if (head === null) {
      yield chunk;
      continue;
    }
    head += chunk.toString('latin1');
    if (!head.includes('SET client_encoding')) continue;
    yield Buffer.from(head.replace('SET transaction_timeout = 0;', ''), 'latin1');
    head = null;
  }
}

async function migrationScript(orm: MikroORM, { name, class: Class }: Listed): Promise<string> {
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
