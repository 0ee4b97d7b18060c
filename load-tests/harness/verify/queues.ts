import { count, type Sql } from '../rig/database.js';
import { within } from '../wait.js';

/** A row stays in the outbox until its job has finished, so this covers BullMQ too. */
const UNFINISHED = `outbox where state <> 'parked' and due_at <= now()`;

interface Waiting {
  everyMs?: number;
  seconds?: number;
  schoolId?: string;
}

/** Of every school, or of one. */
export function queuesEmpty(
  sql: Sql,
  { everyMs = 100, seconds = 180, schoolId }: Waiting = {},
): Promise<boolean> {
  const first = `(select from ${UNFINISHED} and ($1::uuid is null or school_id = $1) limit 1) one`;
  return within(seconds, async () => (await count(sql, first, [schoolId])) === 0, everyMs);
}
