import type { Jobs } from '#contracts/jobs';
import { QUEUES } from '#platform/jobs';
import type { Sql, Tx } from '#platform/sql';
import type { Caller } from '../access/caller.js';
import { notFound } from '../http/problem.js';
import { audit } from './audit.js';

type QueueRow = Omit<Jobs['queues'][number], 'oldestDueAt'> & { oldest: Date | null };
type ParkedRow = Omit<Jobs['parked'][number], 'dueAt' | 'parkedAt'> & { dueAt: Date; runAt: Date };

/** Read from the outbox, which has every unfinished job even while Redis has none. */
export async function readJobs(sql: Sql): Promise<Jobs> {
  const queues = await sql.query<QueueRow>(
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
  const parked = await sql.query<ParkedRow>(
    `select parked_as as id, job, queue, school.name as school_name, failures, last_error,
       due_at, run_at
     from outbox left join school on school.id = outbox.school_id
     where parked_as is not null order by run_at desc, outbox.id desc limit 100`,
  );
  return {
    queues: queues.map(({ oldest, ...queue }) => ({
      ...queue,
      oldestDueAt: oldest?.toISOString() ?? null,
    })),
    parked: parked.map(({ dueAt, runAt, ...job }) => ({
      ...job,
      dueAt: dueAt.toISOString(),
      parkedAt: runAt.toISOString(),
    })),
  };
}

export async function retryJob(tx: Tx, admin: Caller, id: string): Promise<void> {
  const [row] = await tx.query<{ id: string; job: string }>(
    `update outbox set state = 'pending', parked_as = null, failures = 0, run_at = $2
     where parked_as = $1 returning id, job`,
    [id, tx.now],
  );
  if (!row) throw notFound('Record');
  await audit(tx, admin, 'Retried a parked job', `${row.job} ${row.id}`);
}
