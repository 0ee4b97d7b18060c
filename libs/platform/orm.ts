import { Migrator } from '@mikro-orm/migrations';
import { MikroORM } from '@mikro-orm/postgresql';
import pg from 'pg';
import * as accounts from './entities/accounts.js';
import * as attendance from './entities/attendance.js';
import * as buses from './entities/buses.js';
import * as channels from './entities/channels.js';
import * as circulars from './entities/circulars.js';
import * as custody from './entities/custody.js';
import * as exams from './entities/exams.js';
import * as gate from './entities/gate.js';
import * as issues from './entities/issues.js';
import * as messages from './entities/messages.js';
import * as closing from './entities/closing.js';
import * as musters from './entities/musters.js';
import * as promotions from './entities/promotions.js';
import * as roster from './entities/roster.js';
import * as runs from './entities/runs.js';
import * as schools from './entities/schools.js';
import * as service from './entities/service.js';
import * as shifts from './entities/shifts.js';
import * as sightings from './entities/sightings.js';
import type { Log } from './log.js';
import { queryOn } from './run-statement.js';
import { Foundation } from './migrations/0001-foundation.js';
import { Exams } from './migrations/0002-exams.js';
import { Performance } from './migrations/0003-performance.js';
import { Warnings } from './migrations/0004-warnings.js';
import { Languages } from './migrations/0005-languages.js';
import { Pruning } from './migrations/0006-pruning.js';
import { RequestIds } from './migrations/0007-request-ids.js';
import { Backups } from './migrations/0008-backups.js';
import { Privacy } from './migrations/0009-privacy.js';
import { Addresses } from './migrations/0010-addresses.js';
import { Operations } from './migrations/0011-operations.js';
import { Searches } from './migrations/0012-searches.js';
import { Leave } from './migrations/0013-leave.js';
import { Channels } from './migrations/0014-channels.js';
import { Promotions } from './migrations/0015-promotions.js';
import { Results } from './migrations/0016-results.js';
import { Notifications } from './migrations/0017-notifications.js';
import { Turns } from './migrations/0018-turns.js';
import { Shifts } from './migrations/0019-shifts.js';
import { Custody } from './migrations/0020-custody.js';
import { Sightings } from './migrations/0021-sightings.js';
import { Bars } from './migrations/0022-bars.js';
import { Musters } from './migrations/0024-musters.js';
import { Receipts } from './migrations/0025-receipts.js';
import { Memberships } from './migrations/0026-memberships.js';
import { Mobiles } from './migrations/0027-mobiles.js';
import { Calls } from './migrations/0028-calls.js';
import { Notices } from './migrations/0029-notices.js';
import { AnyLanguage } from './migrations/0030-any-language.js';
import { PretendPhone } from './migrations/0031-pretend-phone.js';
import { Gate } from './migrations/0023-gate.js';
import { Cards } from './migrations/0032-cards.js';
import { Buses } from './migrations/0033-buses.js';
import { Runs } from './migrations/0034-runs.js';
import { Trips } from './migrations/0035-trips.js';
import { Handovers } from './migrations/0036-handovers.js';
import { Closing } from './migrations/0037-closing.js';

export const MIGRATIONS = [
  { name: '0001-foundation', class: Foundation },
  { name: '0002-exams', class: Exams },
  { name: '0003-performance', class: Performance },
  { name: '0004-warnings', class: Warnings },
  { name: '0005-languages', class: Languages },
  { name: '0006-pruning', class: Pruning },
  { name: '0007-request-ids', class: RequestIds },
  { name: '0008-backups', class: Backups },
  { name: '0009-privacy', class: Privacy },
  { name: '0010-addresses', class: Addresses },
  { name: '0011-operations', class: Operations },
  { name: '0012-searches', class: Searches },
  { name: '0013-leave', class: Leave },
  { name: '0014-channels', class: Channels },
  { name: '0015-promotions', class: Promotions },
  { name: '0016-results', class: Results },
  { name: '0017-notifications', class: Notifications },
  { name: '0018-turns', class: Turns },
  { name: '0019-shifts', class: Shifts },
  { name: '0020-custody', class: Custody },
  { name: '0021-sightings', class: Sightings },
  { name: '0022-bars', class: Bars },
  { name: '0023-gate', class: Gate },
  { name: '0024-musters', class: Musters },
  { name: '0025-receipts', class: Receipts },
  { name: '0026-memberships', class: Memberships },
  { name: '0027-mobiles', class: Mobiles },
  { name: '0028-calls', class: Calls },
  { name: '0029-notices', class: Notices },
  { name: '0030-any-language', class: AnyLanguage },
  { name: '0031-pretend-phone', class: PretendPhone },
  { name: '0032-cards', class: Cards },
  { name: '0033-buses', class: Buses },
  { name: '0034-runs', class: Runs },
  { name: '0035-trips', class: Trips },
  { name: '0036-handovers', class: Handovers },
  { name: '0037-closing', class: Closing },
];
export const MIGRATION_LOCK = 1;
const UNDEFINED_TABLE = '42P01';

/** Entities map columns only. Keys, checks and indexes are the migrations' alone. */
export function openOrm(
  databaseUrl: string,
  log: Log,
  timeLimits: pg.ClientConfig = {},
): Promise<MikroORM> {
  // A day must never pass through a Date, which would put it in the machine's time zone.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.DATE, (text) => text);

  return MikroORM.init({
    clientUrl: databaseUrl,
    entities: Object.values({
      ...accounts,
      ...schools,
      ...roster,
      ...promotions,
      ...shifts,
      ...buses,
      ...circulars,
      ...custody,
      ...attendance,
      ...channels,
      ...exams,
      ...issues,
      ...sightings,
      ...runs,
      ...gate,
      ...closing,
      ...musters,
      ...messages,
      ...service,
    }),
    // The URL goes to pg whole, so that options such as sslmode hold.
    driverOptions: {
      connectionString: databaseUrl,
      types,
      // No query here runs long enough to repay being compiled.
      options: '-c jit=off',
      connectionTimeoutMillis: 5000,
      ...timeLimits,
    },
    pool: { max: 10 },
    ensureDatabase: false,
    extensions: [Migrator],
    migrations: { migrationsList: MIGRATIONS, snapshot: false, silent: true },
    colors: false,
    logger: (message) => log.debug(message),
  });
}

export class NewerDatabase extends Error {
  constructor(unknown: string[]) {
    super(
      `The database is newer than this release of Haazir, which does not know ${unknown.join(', ')}. ` +
        'Install the newer release, or restore a backup from before the upgrade.',
    );
  }
}

/** The migrations that the database lacks. Throws if it has one from a later release. */
export async function pendingMigrations(client: pg.Pool | pg.ClientBase): Promise<string[]> {
  const applied = await queryOn(client, 'select name from mikro_orm_migrations', []).then(
    (rows) => rows.map(({ name }) => name),
    (error: unknown): string[] => {
      if ((error as pg.DatabaseError).code === UNDEFINED_TABLE) return [];
      throw error;
    },
  );
  const known = MIGRATIONS.map(({ name }) => name);
  const unknown = applied.filter((name) => !known.includes(name));
  if (unknown.length > 0) throw new NewerDatabase(unknown);
  return known.filter((name) => !applied.includes(name));
}

/** Safe to run from several processes at once. Returns the migrations that this one applied. */
export async function migrate(orm: MikroORM): Promise<string[]> {
  const pool = await orm.em.getConnection().getNativeClient();
  const client = await pool.connect();
  try {
    await client.query('select pg_advisory_lock($1, 0)', [MIGRATION_LOCK]);
    const pending = await pendingMigrations(client);
    await orm.migrator.up();
    return pending;
  } finally {
    // Closing the connection is what gives up the lock.
    client.release(true);
  }
}

export function isMigrated(applied: string[]): boolean {
  return MIGRATIONS.every(({ name }) => applied.includes(name));
}
