import { setTimeout as delay } from 'node:timers/promises';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { JOBS, type QueueName, QUEUES } from '#platform/outbox/jobs';
import type { Platform } from '#platform/platform';
import { connectRedis, wakeChannel } from '#platform/redis';
import { repeat, type Repeating } from '#platform/repeat';
import { type ClaimedRow, claimDueRows, reclaimLostRows } from '#platform/outbox/claim';

const POLL_MS = 1000;
/** After a pass that found work of several schools' to batch, more of it gathers for a while. */
const GATHER_MS_A_ROW = 10;
const LONGEST_GATHER_MS = 120;

export interface JobData {
  rowIds: string[];
}

type Queues = Record<QueueName, Queue<JobData>>;

/** Moves due outbox rows into BullMQ. Any number of relays may run. */
export function startRelay(platform: Platform, redis: Redis): Repeating {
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
    const claimed = await claimDueRows(platform.db);
    await addJobs(queues, claimed);
    const shared = claimed.filter(({ isShared }) => isShared).length;
    if (shared > 0) await delay(Math.min(shared * GATHER_MS_A_ROW, LONGEST_GATHER_MS));
  });
  const isInRedis = async (queue: QueueName, jobId: string): Promise<boolean> =>
    Boolean(await queues[queue].getJob(jobId));
  const sweep = repeat('sweep', POLL_MS, log, async () => {
    if (redis.status === 'ready' && (await reclaimLostRows(platform.db, isInRedis)) > 0)
      relay.wake();
  });

  const listener = connectRedis(config, log, { autoResubscribe: false });
  listener.on('ready', () => {
    listener.subscribe(wakeChannel(config)).then(relay.wake, () => undefined);
  });
  listener.on('message', relay.wake);
  redis.on('ready', relay.wake);

  return {
    wake: relay.wake,
    stop: async () => {
      listener.disconnect();
      await Promise.all([relay.stop(), sweep.stop()]);
      await Promise.all(Object.values(queues).map((queue) => queue.close()));
    },
  };
}

async function addJobs(queues: Queues, rows: ClaimedRow[]): Promise<void> {
  const batches = Map.groupBy(rows, (row) => row.queuedAs);
  await Promise.all(
    [...batches].map(async ([jobId, batch]) => {
      const job = batch[0]?.job;
      if (job)
        await queues[JOBS[job].queue].add(job, { rowIds: batch.map(({ id }) => id) }, { jobId });
    }),
  );
}
