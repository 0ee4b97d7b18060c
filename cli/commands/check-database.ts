import { setTimeout as pause } from 'node:timers/promises';
import { NewerDatabase, pendingMigrations } from '#platform/orm';
import type { Platform } from '#platform/platform';
import type { Command } from './command.js';
import { reasonOf, Refusal } from './refusal.js';

const UNMIGRATED = 'The database has not been migrated to this release. Run `haazir migrate`.';

export async function checkDatabase(
  platform: Platform,
  needed: Command['database'],
): Promise<void> {
  if (needed === 'any') return;
  const found = await lookAtDatabase(platform);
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
  while ((await lookAtDatabase(platform)) !== 'migrated') await pause(250);
}

/** Refuses a newer one. */
async function lookAtDatabase({
  db,
}: Platform): Promise<'migrated' | 'behind' | { error: unknown }> {
  try {
    const pending = await pendingMigrations(await db.orm.em.getConnection().getNativeClient());
    return pending.length > 0 ? 'behind' : 'migrated';
  } catch (error) {
    if (error instanceof NewerDatabase) throw new Refusal(error.message);
    return { error };
  }
}
