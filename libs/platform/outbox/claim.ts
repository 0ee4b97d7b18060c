import { randomUUID } from 'node:crypto';
import { type JobName, JOBS, type QueueName } from './jobs.js';
import type { Sql } from '../sql.js';
import { CAPACITY } from './capacity.js';

/** A lane with more due rows than this is batched apart, so that no other school waits for them. */
export const FEW = 5;
const SWEEP_LIMIT = 200;

export interface ClaimedRow {
  id: string;
  job: JobName;
  /** The id of the BullMQ job that will run it. */
  queuedAs: string;
  /** Whether its batch may hold other schools' rows. */
  isShared: boolean;
}

const KINDS = JSON.stringify(
  Object.entries(JOBS).map(([job, { queue, batch }]) => ({
    job,
    size: batch,
    share: CAPACITY[queue].share,
  })),
);

/**
 * Marks as queued the oldest due rows of each lane, as far as its share allows. The rest of a long
 * line stays in PostgreSQL, so a job never waits in Redis behind more than one share of each lane.
 * Rows are claimed by state: ids commit out of order, so "above the last seen" would miss some.
 */
export function claimDueRows(sql: Sql): Promise<ClaimedRow[]> {
  return sql.query(
    `with recursive lanes as (
       -- One step through the index for each lane, however long its line is.
       (select lane, job from outbox where state = 'pending' and run_at <= $1 order by lane limit 1)
       union all
       select next.* from lanes, lateral (
         select lane, job from outbox
         where state = 'pending' and run_at <= $1 and lane > lanes.lane order by lane limit 1) next
     ), under_way as (
       select lane, count(distinct queued_as) as jobs, max(queued_at) > now() - interval '1.5 s' as is_recent
       from outbox where state = 'queued' group by lane
     ), due as (
       select r.id, job, size,
         case when size > 1 and count(*) over (partition by lane) <= $4 then '' else lane end as batch_of
       from lanes
       join jsonb_to_recordset($2) as kind(job text, size int, share int) using (job)
       left join under_way using (lane),
       lateral (
         select id from outbox where state = 'pending' and run_at <= $1 and lane = lanes.lane
         order by run_at, id
         -- A batch fills a core, so a lane gets a second only if its first seems stuck.
         limit case when size = 1 then greatest(share - coalesce(jobs, 0), 0)
           when jobs >= share or is_recent then 0 else size end
         for update skip locked) r
     ), numbered as (
       select *, (row_number() over (partition by job, batch_of order by id) - 1) / size as nth from due
     ), batched as (
       select id, batch_of = '' as is_shared,
         job || '-' || min(id) over (partition by job, batch_of, nth) as batch
       from numbered
     )
     update outbox set state = 'queued', queued_at = now(), queued_as = batch || '-' || $3
     from batched where outbox.id = batched.id and outbox.id = any(array(select id from due))
     returning outbox.id, outbox.job, outbox.queued_as as "queued_as!", is_shared`,
    [sql.now, KINDS, randomUUID(), FEW],
  );
}

/**
 * Makes pending again each queued row whose job is not in Redis, and says how many jobs were lost.
 * Each look renews `queued_at`, by which `claimDueRows` finds a stuck lane after 1.5 s. So looks
 * must be more than a poll further apart than that, or the relay could miss the gap every time.
 */
export async function reclaimLostRows(
  sql: Sql,
  isInRedis: (queue: QueueName, queuedAs: string) => Promise<boolean>,
): Promise<number> {
  const jobs = await sql.query(
    `select queue, queued_as as "queued_as!" from outbox
     where state = 'queued' and queued_at < now() - interval '3 seconds'
     group by queue, queued_as order by queue like 'bulk%', min(queued_at) limit $1`,
    [SWEEP_LIMIT],
  );
  if (jobs.length === 0) return 0;
  const stored = await Promise.all(jobs.map(({ queue, queuedAs }) => isInRedis(queue, queuedAs)));
  const ids = jobs.map(({ queuedAs }) => queuedAs);
  const lost = ids.filter((_, i) => !stored[i]);
  await sql.query(
    `update outbox
     set queued_at = now(), state = case when queued_as = any($2) then 'pending' else state end
     where state = 'queued' and queued_as = any($1)`,
    [ids, lost],
  );
  return lost.length;
}

export async function finishRows(sql: Sql, ids: string[]): Promise<void> {
  await sql.query('delete from outbox where id = any($1)', [ids]);
}
