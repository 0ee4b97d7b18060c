import { count, type Sql } from '../rig/database.js';
import { within } from '../wait.js';

/** A row stays in the outbox until its job has finished, so this covers BullMQ too. */
const UNFINISHED = `outbox where state <> 'parked' and due_at <= now()`;

export function queuesEmpty(sql: Sql, everyMs = 100): Promise<boolean> {
  const isEmpty = async () => (await count(sql, `(select from ${UNFINISHED} limit 1) one`)) === 0;
  return within(180, isEmpty, everyMs);
}
