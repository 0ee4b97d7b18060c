import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import { migrate, openOrm } from '#platform/orm';
import { connected, readTables } from '../backups/tables.js';
import { createDatabase } from '../database.js';

const RELEASES_FOLDER = 'testing/fixtures/releases';

/** A database as a release left it, and its rows. */
export async function loadStored(release: string, file = 'database.sql') {
  const database = await createDatabase({ migrated: false });
  const dump = readFileSync(join(RELEASES_FOLDER, release, file), 'utf8');
  await connected(database.url, (client) => client.query(dump));
  return { database, before: await connected(database.url, readTables) };
}

/** Some migrations ask the database what day it is, so it is given a clock that stands on `day`. */
export async function upgrade(database: { url: string; name: string }, day = '2026-07-22') {
  const run = (text: string) => connected(database.url, (client) => client.query(text));
  await run(`
    create or replace function public.now() returns timestamptz language sql
      as $$select '${day}T08:00+05:30'::timestamptz$$;
    alter database "${database.name}" set search_path = public, pg_catalog`);
  const orm = await openOrm(database.url, pino({ enabled: false }));
  await migrate(orm).finally(() => orm.close());
  await run(`alter database "${database.name}" reset search_path`);
}
