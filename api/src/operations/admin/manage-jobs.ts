import type { Jobs } from '#contracts/operations/jobs';
import type { Sql, Tx } from '#platform/sql';
import { readQueues } from '#platform/outbox/queues';
import { retryParkedJob } from '#platform/outbox/reschedule';
import type { Caller } from '../../http/caller.js';
import { notFound } from '../../http/problem.js';
import { audit } from './audit.js';

export async function readJobs(sql: Sql): Promise<Jobs> {
  const queues = await readQueues(sql);
  const parked = await sql.query(
    `select parked_as as id, job, queue, school.name as school_name, failures, last_error,
       due_at, run_at
     from outbox left join school on school.id = outbox.school_id
     where parked_as is not null order by run_at desc, outbox.id desc limit 100`,
    [],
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
  const row = await retryParkedJob(tx, id);
  if (!row) throw notFound('Record');
  await audit(tx, admin, 'Retried a parked job', `${row.job} ${row.id}`);
}
