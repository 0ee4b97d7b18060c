import type { ClientConfig } from 'pg';

/** PostgreSQL ends a slow statement itself. If it says nothing for this much longer, it is frozen. */
const SILENCE_MS = 1000;

/** How long one statement may take, by what waits for it. A command that a person runs has no limit. */
const STATEMENT_MS = { request: 5000, job: 30_000, heavy: 120_000 };

/** A process that freezes inside a transaction loses its locks after this long. */
const IDLE_MS = { request: 30_000, job: 30_000, heavy: 11 * 60_000 };

export type Workload = keyof typeof STATEMENT_MS;

export function timeLimits(workload: Workload): ClientConfig {
  return {
    statement_timeout: STATEMENT_MS[workload],
    query_timeout: STATEMENT_MS[workload] + SILENCE_MS,
    idle_in_transaction_session_timeout: IDLE_MS[workload],
  };
}
