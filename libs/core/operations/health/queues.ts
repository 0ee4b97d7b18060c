import { type QueueName, QUEUES } from '#platform/jobs';
import type { Sql } from '#platform/sql';

export interface QueueState {
  name: QueueName;
  due: number;
  failing: number;
  later: number;
  parked: number;
  oldest: Date | null;
}

/** An alert normally leaves within a second or two. */
const DELAYED_AFTER_MS = 30_000;

/** Read from the outbox, which has every unfinished job even while Redis has none. */
export function readQueues(sql: Sql): Promise<QueueState[]> {
  return sql.query(
    `select q.name,
       count(*) filter (where state <> 'parked' and due_at <= $2)::int as due,
       count(*) filter (where state <> 'parked' and failures > 0)::int as failing,
       count(*) filter (where state <> 'parked' and due_at > $2)::int as later,
       count(*) filter (where state = 'parked')::int as parked,
       min(due_at) filter (where state <> 'parked' and due_at <= $2) as oldest
     from unnest($1::text[]) with ordinality as q(name, position)
     left join outbox on outbox.queue = q.name
     group by q.name, q.position order by q.position`,
    [QUEUES, sql.now],
  );
}

/**
 * Since when that school's oldest comparison, ladder step or alert has waited, if for too long.
 * One address that keeps failing is no delay, so a failing message counts only until another gets
 * through on its channel.
 */
export async function alertsDelayedSince(sql: Sql, schoolId: string): Promise<Date | null> {
  const [row] = await sql.query<{ since: Date | null }>(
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
