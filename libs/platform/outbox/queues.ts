import { QUEUES } from './jobs.js';
import type { Row, Sql } from '../sql.js';

/** An alert normally leaves within a second or two. */
const DELAYED_AFTER_MS = 30_000;

const STATES = `select queue as name,
       count(*) filter (where state <> 'parked' and due_at <= $1)::int as due,
       count(*) filter (where state <> 'parked' and failures > 0)::int as failing,
       count(*) filter (where state <> 'parked' and due_at > $1)::int as later,
       count(*) filter (where state = 'parked')::int as parked,
       min(due_at) filter (where state <> 'parked' and due_at <= $1) as oldest
     from outbox group by queue`;
type QueueState = Row<typeof STATES>;

/** Read from the outbox, which has every unfinished job even while Redis has none. */
export async function readQueues(sql: Sql): Promise<QueueState[]> {
  const rows = await sql.query(STATES, [sql.now]);
  const empty = { due: 0, failing: 0, later: 0, parked: 0, oldest: null };
  return QUEUES.map((name) => rows.find((row) => row.name === name) ?? { name, ...empty });
}

/**
 * Since when that school's oldest comparison, ladder step or alert has waited, if for too long.
 * One address that keeps failing is no delay, so a failing message counts only until another gets
 * through on its channel.
 */
export async function alertsDelayedSince(sql: Sql, schoolId: string): Promise<Date | null> {
  const [row] = await sql.query(
    `select min(due_at) as since from outbox o
     where school_id = $1 and due_at between $2::timestamptz - interval '1 day' and $2
       and (queue = 'urgent' or queue like 'alert-%' and (failures = 0 or not exists (
         select from delivery d
         where d.school_id = $1 and 'alert-' || d.channel = o.queue
           and d.created_at >= o.due_at and d.issue_round is not null and d.state = 'sent')))`,
    [schoolId, new Date(sql.now.getTime() - DELAYED_AFTER_MS)],
  );
  return row?.since ?? null;
}
