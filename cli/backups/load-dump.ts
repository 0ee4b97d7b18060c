import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Config } from '#platform/config';
import { BackupError, startProgram } from '#core/operations/backups/postgres-programs';

const CLEAR = `
drop schema if exists public cascade;
create schema public authorization pg_database_owner;
grant usage on schema public to public;
`;

/**
 * Replaces the database with the dump, and then runs the SQL in `after`. Only the last line
 * commits, so a failure of either program, or of this one, changes nothing.
 */
export async function loadInOneTransaction(
  config: Config,
  file: string,
  after: string,
): Promise<void> {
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
    { connect: true, stdin: 'pipe' },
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
