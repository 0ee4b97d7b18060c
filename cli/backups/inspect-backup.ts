import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import type { Config } from '#platform/config';
import { failsChecksum } from '#core/operations/backups/checksum';
import {
  BackupError,
  ProgramError,
  startProgram,
} from '#core/operations/backups/postgres-programs';

const MAGIC = 'PGDMP';
const FIRST_MIGRATION = '0001-foundation';

/** Reads the whole file, without touching any database, and gives the migrations that it has had. */
export async function inspectBackup(config: Config, file: string): Promise<string[]> {
  const notOurs = new BackupError(`${file} is not a Haazir backup.`);
  const start = await text(createReadStream(file, { end: MAGIC.length - 1 })).catch(
    (error: unknown) => {
      const { code = 'unknown error' } = error as NodeJS.ErrnoException;
      throw new BackupError(`Cannot read ${file} (${code}).`);
    },
  );
  if (start !== MAGIC) throw notOurs;
  if (await failsChecksum(file))
    throw new BackupError(`${file} is damaged: it does not match its checksum.`);

  const applied = await readMigrations(config, file).catch((error: unknown) => {
    if (!(error instanceof ProgramError)) throw error;
    throw new BackupError(
      error.message.includes('unsupported version')
        ? `${file} was written by a newer PostgreSQL than this pg_restore. Set POSTGRES_BIN to a newer one's folder.`
        : `${file} is damaged: ${error.message}`,
    );
  });
  if (!applied.includes(FIRST_MIGRATION)) throw notOurs;
  return applied;
}

async function readMigrations(config: Config, file: string): Promise<string[]> {
  // Unpacking all of it finds a file that was cut short, and so has lost its checksum.
  await startProgram(config, 'pg_restore', ['--file=-', file]).finished;
  const { child, finished } = startProgram(
    config,
    'pg_restore',
    ['--file=-', '--data-only', '--schema=public', '--table=mikro_orm_migrations', file],
    { stdout: 'pipe' },
  );
  const [rows] = await Promise.all([child.stdout ? text(child.stdout) : '', finished]);
  return rows.match(/(?<=^\d+\t)[^\t\n]+/gm) ?? [];
}
