import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import type { Sql } from '#platform/sql';
import { BackupError } from '#core/operations/backups/postgres-programs';

/** Migrating, or merely starting, puts rows in these. */
const NOT_DATA = ['mikro_orm_migrations', 'service_setting', 'backup', 'journal'];
/** A process that has just been stopped may take a moment to leave the server's list. */
const TRIES = 10;
const PAUSE_MS = 100;

export async function tablesOf(sql: Sql): Promise<string[]> {
  const tables = await sql.query(
    `select tablename as "name!" from pg_tables where schemaname = 'public' order by 1`,
    [],
  );
  return tables.map(({ name }) => name);
}

export async function assertEmpty(sql: Sql): Promise<void> {
  for (const table of await tablesOf(sql)) {
    if (NOT_DATA.includes(table)) continue;
    const rows = await sql.queryUnchecked(
      `select from public.${pg.escapeIdentifier(table)} limit 1`,
    );
    if (rows.length > 0) {
      throw new BackupError(
        `The database holds data: its table "${table}" has rows. To replace all of it, add --overwrite.`,
      );
    }
  }
}

/** Monitoring that signs in as another role is no obstacle. `sql` must have only one connection. */
export async function assertUnused(sql: Sql): Promise<void> {
  for (let tries = 1; ; tries++) {
    const others = await sql.query(
      `select from pg_stat_activity
       where datname = current_database() and usename = session_user and pid <> pg_backend_pid()`,
      [],
    );
    if (others.length === 0) return;
    if (tries === TRIES) {
      throw new BackupError(
        'Something else is connected to the database. Stop every API and worker first, and close any psql.',
      );
    }
    await pause(PAUSE_MS);
  }
}
