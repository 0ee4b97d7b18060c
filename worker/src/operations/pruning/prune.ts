import { DAY_MS } from '#domain/days';
import type { Platform, Running } from '#platform/platform';
import { repeat } from '#platform/repeat';
import { RETENTION } from './retention.js';

const EVERY_MS = 10 * 60_000;
const BATCH = 1000;

/** Any number of workers may prune at once. */
export function startPruning(platform: Platform): Running {
  const pruning = repeat('pruning', EVERY_MS, platform.log, async () => {
    if (await pruneBatch(platform)) pruning.wake();
  });
  return pruning;
}

/** One batch of each kind, each in a transaction of its own. Says whether there may be more. */
export async function pruneBatch({ db, log }: Platform, size = BATCH): Promise<boolean> {
  let more = false;
  for (const { what, days, prune } of RETENTION) {
    const cutOff = new Date(db.now.getTime() - days * DAY_MS);
    const { length: rows } = await prune(db, cutOff, size);
    if (rows > 0) log.info({ what, rows }, 'pruned');
    more ||= rows >= size;
  }
  return more;
}
