import { z } from 'zod';
import { describeError } from '../log.js';
import { isOutage } from '../outage.js';
import type { Sql } from '../sql.js';
import type { StartedRow } from './crashes.js';

/** Failures of a job's own, and not an outage's, that park it: half a minute of trying. */
const PARK_AFTER = 6;

/** PostgreSQL's class for a deadlock. */
const RIVAL_CODES = /^40/;
/** What ioredis throws while Redis is away or cannot write. */
const REDIS_MESSAGES =
  /Connection is closed|isn't writeable|Command timed out|^(LOADING|READONLY|OOM|MISCONF) /;
/** However long a provider asks to be left alone, an alert is tried again after this. */
const LONGEST_RETRY_AFTER_MS = 15 * 60_000;

/** Has the row tried again later, or parks it if the fault keeps being its own. Says which. */
export async function recordFailure(
  sql: Sql,
  row: StartedRow,
  error: unknown,
): Promise<'pending' | 'parked'> {
  const failures = row.failures + 1;
  const parks = !isPassing(error) && failures - (await providersFailures(sql, row)) >= PARK_AFTER;
  const state = parks ? 'parked' : 'pending';
  await sql.query(
    `update outbox set state = $2, failures = $3, run_at = $4, last_error = $5, unfinished_runs = 0,
       parked_as = case when $2 = 'parked' then gen_random_uuid() end
     where id = $1`,
    [
      row.id,
      state,
      failures,
      new Date(sql.now.getTime() + (parks ? 0 : retryDelayMs(failures, error))),
      describeError(error).message,
    ],
  );
  return state;
}

function retryDelayMs(failures: number, error: unknown): number {
  const { retryAfterMs } = Object(error) as { retryAfterMs?: number };
  const asked = Math.min(retryAfterMs || 0, LONGEST_RETRY_AFTER_MS);
  return Math.max(Math.min(1000 * 2 ** (failures - 1), 60_000), asked);
}

function isPassing(error: unknown): boolean {
  const { code, message } = Object(error) as Record<string, unknown>;
  return isOutage(error) || RIVAL_CODES.test(String(code)) || REDIS_MESSAGES.test(String(message));
}

/** A delivery counts the times that its provider did not take it, and gives up by itself. */
async function providersFailures(sql: Sql, { payload }: StartedRow): Promise<number> {
  const { deliveryId } = Object(payload) as Record<string, unknown>;
  const id = z.guid().safeParse(deliveryId).data;
  if (!id) return 0;
  const [delivery] = await sql.query('select failures from delivery where id = $1', [id]);
  return delivery?.failures ?? 0;
}
