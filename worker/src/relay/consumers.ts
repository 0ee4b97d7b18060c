import type { Registry } from '@prometheus-io/client';
import { Worker } from 'bullmq';
import { type JobName, QUEUES } from '#platform/outbox/jobs';
import type { Platform, Running } from '#platform/platform';
import { connectRedis } from '#platform/redis';
import { CAPACITY, URGENT_MAY_WAIT } from '#platform/outbox/capacity';
import type { Handlers } from './handler.js';
import type { JobData } from './relay.js';
import { jobRunner } from './run-job.js';

export function startConsumers(
  platform: Platform,
  registry: Registry,
  handlers: Handlers,
  /** A job that ends makes room for the next of its lane. */
  onJobEnded: () => void,
): Running {
  const { config, log } = platform;
  const connection = connectRedis(config, log, { maxRetriesPerRequest: null });
  const runJob = jobRunner(platform, registry, handlers);
  const running = new Set<Promise<void>>();

  const workers = QUEUES.map((name) =>
    new Worker<JobData, void, JobName>(
      name,
      async (job) => {
        const run = runJob(job.name, job.data.rowIds);
        running.add(run);
        await run.finally(() => running.delete(run));
        onJobEnded();
      },
      {
        connection,
        prefix: config.redisPrefix,
        concurrency: CAPACITY[name].consumers + (name === 'urgent' ? URGENT_MAY_WAIT : 0),
        // A killed worker's job waits for its lock to lapse: keep that short.
        lockDuration: 5000,
        stalledInterval: 2000,
        runRetryDelay: 500,
      },
    ).on('error', (err) => {
      if (connection.status === 'ready') log.warn({ err, queue: name }, 'queue error');
    }),
  );

  return {
    stop: async () => {
      // A graceful close would wait for Redis, which may be away. The outbox knows what is done.
      await Promise.all(workers.map((worker) => worker.close(true)));
      await Promise.allSettled(running);
      connection.disconnect();
    },
  };
}
