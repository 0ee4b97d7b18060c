import { randomUUID } from 'node:crypto';
import { type JobName, JOBS } from '#platform/jobs';
import type { Sql } from '#platform/sql';
import { CAPACITY } from './capacity.js';

/** A lane with more due rows than this is batched apart, so that no other school waits for them. */
export const FEW = 5;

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
