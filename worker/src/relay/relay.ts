import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { type JobName, JOBS, type QueueName, QUEUES } from '#platform/jobs';
import type { Platform, Running } from '#platform/platform';
import { connectRedis, wakeChannel } from '#platform/redis';
import { repeat } from '#platform/repeat';

const POLL_MS = 1000;
const CLAIM_LIMIT = 200;
/** After a pass that found work, rows gather a while, so that a rush is handled in batches. */
const GATHER_MS_A_ROW = 10;
const LONGEST_GATHER_MS = 120;

export interface JobData {
  rowIds: string[];
}

type Queues = Record<QueueName, Queue<JobData>>;

/** Moves due outbox rows into BullMQ. Any number of relays may run. */
export function startRelay(platform: Platform, redis: Redis): Running {
  const { config, log } = platform;
  const queues = Object.fromEntries(
    QUEUES.map((name) => {
      const queue = new Queue<JobData>(name, {
        connection: redis,
        prefix: config.redisPrefix,
        skipWaitingForReady: true,
        skipVersionCheck: true,
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
        // Nothing reads BullMQ's events.
        streams: { events: { maxLen: 100 } },
      });
      // The connection logs its own outages.
      return [name, queue.on('error', () => undefined)];
    }),
  ) as Queues;

  const relay = repeat('relay', POLL_MS, log, async () => {
    if (redis.status !== 'ready') return;
    const claimed = await relayDueRows(platform, queues);
    if (claimed >= CLAIM_LIMIT) relay.wake();
    else if (claimed > 0) await delay(Math.min(claimed * GATHER_MS_A_ROW, LONGEST_GATHER_MS));
  });
  const sweep = repeat('sweep', POLL_MS, log, async () => {
    if (redis.status === 'ready' && (await reclaimLostRows(platform, queues)) > 0) relay.wake();
  });

  const listener = connectRedis(config, log, { autoResubscribe: false });
  listener.on('ready', () => {
    listener.subscribe(wakeChannel(config)).then(relay.wake, () => undefined);
  });
  listener.on('message', relay.wake);
  redis.on('ready', relay.wake);

  return {
    stop: async () => {
      listener.disconnect();
      await Promise.all([relay.stop(), sweep.stop()]);
      await Promise.all(Object.values(queues).map((queue) => queue.close()));
    },
  };
}

/** Rows are claimed by state: ids commit out of order, so "above the last seen" would miss some. */
async function relayDueRows({ db }: Platform, queues: Queues): Promise<number> {
  const claim = randomUUID();
  const rows = await db.query<{ id: string; job: JobName; queuedAs: string }>(
    `with due as (
       select r.id, r.job from unnest($1::text[]) as q(name), lateral (
         select id, job from outbox
         where state = 'pending' and queue = q.name and run_at <= $2 and job = any($3)
         order by run_at limit $4 for update skip locked) r
     ), batched as (
       select id, job || '-' ||
         (row_number() over (partition by job order by id) - 1) / size as batch
       from due join unnest($3::text[], $5::int[]) as sizes(job, size) using (job)
     )
     update outbox set state = 'queued', queued_at = now(), queued_as = batch || '-' || $6
     from batched where outbox.id = batched.id
     returning outbox.id, outbox.job, outbox.queued_as`,
    [
      QUEUES,
      db.now,
      Object.keys(JOBS),
      CLAIM_LIMIT,
      Object.values(JOBS).map(({ batch }) => batch),
      claim,
    ],
  );
  const batches = Map.groupBy(rows, (row) => row.queuedAs);
  await Promise.all(
    [...batches].map(async ([jobId, batch]) => {
      const job = batch[0]?.job;
      if (job)
        await queues[JOBS[job].queue].add(job, { rowIds: batch.map(({ id }) => id) }, { jobId });
    }),
  );
  return rows.length;
}

/** A queued row whose job is not in Redis was never added, or was lost, or died before its end. */
async function reclaimLostRows({ db }: Platform, queues: Queues): Promise<number> {
  const jobs = await db.query<{ queue: QueueName; queuedAs: string }>(
    `select queue, queued_as from outbox
     where state = 'queued' and queued_at < now() - interval '2 seconds'
     group by queue, queued_as order by queue = 'bulk', min(queued_at) limit $1`,
    [CLAIM_LIMIT],
  );
  if (jobs.length === 0) return 0;
  const stored = await Promise.all(
    jobs.map(({ queue, queuedAs }) => queues[queue].getJob(queuedAs)),
  );
  const ids = jobs.map(({ queuedAs }) => queuedAs);
  const lost = ids.filter((_, i) => !stored[i]);
  await db.query(
    `update outbox
     set queued_at = now(), state = case when queued_as = any($2) then 'pending' else state end
     where state = 'queued' and queued_as = any($1)`,
    [ids, lost],
  );
  return lost.length;
}
