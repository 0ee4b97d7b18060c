import type pg from 'pg';
import type { Config } from '#platform/config';
import { isRealDatabase, RealDatabase } from '#platform/service/database-mode';
import { NewerDatabase, pendingMigrations } from '#platform/orm';
import { reasonOf } from '#platform/process/refusal';
import { onlyRow, queryOn } from '#platform/run-statement';
import { withPostgres } from '#platform/with-postgres';
import { OLDEST_POSTGRES } from '../../launcher/tools/catalogue.js';
import { failed, type Finding, ok } from './finding.js';

interface Examined {
  findings: Finding[];
  /** The server's major version, if it answered. */
  major?: number;
}

export async function checkPostgres({ databaseUrl, demoMode }: Config): Promise<Examined> {
  const examined: Examined = { findings: [] };
  try {
    await withPostgres(databaseUrl, async (client) => {
      const server = await queryOn(
        client,
        `select current_setting('server_version_num')::int / 10000 as "major!",
           current_setting('server_encoding') as "encoding!",
           exists (select from pg_available_extensions where name = 'btree_gist') as gist`,
        [],
      );
      const { major, encoding, gist } = onlyRow(server);
      examined.major = major;
      const faults = [
        major < OLDEST_POSTGRES &&
          `Version ${major} is too old: Haazir needs ${OLDEST_POSTGRES} or later`,
        encoding !== 'UTF8' && `The encoding is ${encoding}: names need a database in UTF8`,
        !gist && 'The server lacks the btree_gist extension',
      ].filter((fault) => fault !== false);
      examined.findings.push(
        ...(faults.length > 0 ? faults.map(failed) : [ok(`Version ${major}, in UTF8`)]),
      );
      examined.findings.push(await checkMigrations(client));
      if (demoMode && (await isRealDatabase(client)))
        examined.findings.push(failed(new RealDatabase().message));
    });
  } catch (error) {
    examined.findings.push(failed(`Cannot use DATABASE_URL: ${reasonOf(error)}`));
  }
  return examined;
}

async function checkMigrations(client: pg.Client): Promise<Finding> {
  try {
    const pending = await pendingMigrations(client);
    return pending.length === 0
      ? ok('Migrated to this release')
      : failed(`Not migrated from ${pending[0] ?? ''} on. Run \`haazir migrate\``);
  } catch (error) {
    if (error instanceof NewerDatabase) return failed(error.message);
    throw error;
  }
}
