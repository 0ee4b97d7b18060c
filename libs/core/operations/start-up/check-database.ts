import { setTimeout as pause } from 'node:timers/promises';
import {
  isRealDatabase,
  RealDatabase,
  recordMode,
  recordReal,
} from '#platform/service/database-mode';
import { ServiceSetting } from '#platform/entities/service';
import { NewerDatabase, pendingMigrations } from '#platform/orm';
import type { Platform } from '#platform/platform';
import { reasonOf, Refusal } from '#platform/process/refusal';
import type { Tx } from '#platform/sql';
import { suspendDemoAccounts } from '../../accounts/identity/upkeep.js';
import { emptyInbox } from '../../messages/delivery/demo-inbox.js';
import { stopDemoAttendance } from '../../school/settings/upkeep.js';

const UNMIGRATED = 'The database has not been migrated to this release. Run `haazir migrate`.';
const UNFINISHED =
  'A restore was cut short. Run the same `haazir restore` again, with --overwrite.';
const LOOK_EVERY_MS = 250;
const DEMO_LOOKS_EVERY_MS = 1000;

/**
 * The database that a process accepts. `current-or-earlier` and `migrated` must answer at once. A
 * server's is `awaited`: it may be unreachable or unmigrated at first. Only `any` may be newer.
 */
export type Needed = 'any' | 'current-or-earlier' | 'migrated' | 'awaited';

export async function checkDatabase(platform: Platform, needed: Needed): Promise<void> {
  const found = await lookAtDatabase(platform, needed);
  if (found === 'migrated') return;
  if (needed === 'awaited') {
    if (found === 'behind') platform.log.warn(`${UNMIGRATED} Waiting for that.`);
    else platform.log.warn({ err: found.error }, 'PostgreSQL is unreachable. Waiting for it.');
  } else if (found !== 'behind') {
    throw new Refusal(`Cannot use the database at DATABASE_URL: ${reasonOf(found.error)}`);
  } else if (needed === 'migrated') {
    throw new Refusal(UNMIGRATED);
  }
}

export async function untilMigrated(platform: Platform): Promise<void> {
  while ((await lookAtDatabase(platform, 'awaited')) !== 'migrated') await pause(LOOK_EVERY_MS);
}

/**
 * For a server that has started: rejects if it must not go on. A database that was away may turn
 * out to be newer, and a real server may take over the database of a running demo.
 */
export async function watchDatabase(platform: Platform): Promise<void> {
  await untilMigrated(platform);
  while (platform.config.demoMode) {
    await pause(DEMO_LOOKS_EVERY_MS);
    await lookAtDatabase(platform, 'any');
  }
}

/**
 * Refuses a database of a later release, and in demo mode a real service's. For a process that
 * will use the data, it also records in the database whether that is a demo or a real service.
 */
async function lookAtDatabase(
  { db, config }: Platform,
  needed: Needed,
): Promise<'migrated' | 'behind' | { error: unknown }> {
  try {
    const pool = await db.orm.em.getConnection().getNativeClient();
    const isMigrated = needed === 'any' || (await pendingMigrations(pool)).length === 0;
    if (isMigrated && (needed === 'awaited' || needed === 'migrated')) {
      if ((await db.em.findOneOrFail(ServiceSetting, 1)).restoringFrom)
        throw new Refusal(UNFINISHED);
      if (needed === 'awaited' && !config.demoMode) await db.transaction(makeReal);
      else await recordMode(db, config.demoMode);
    }
    if (config.demoMode && (await isRealDatabase(pool))) throw new RealDatabase();
    return isMigrated ? 'migrated' : 'behind';
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (error instanceof NewerDatabase || error instanceof RealDatabase)
      throw new Refusal(error.message);
    return { error };
  }
}

/**
 * A real API or worker makes its database real for good. What is left of a demo is shut down: its
 * accounts have a public password, and its inbox holds links that still work.
 */
async function makeReal(tx: Tx): Promise<void> {
  if ((await recordReal(tx)).length > 0) await emptyInbox(tx);
  await suspendDemoAccounts(tx, tx.now);
  await stopDemoAttendance(tx);
}
