import { Worker } from 'bullmq';
import { type JobName, type QueueName, QUEUES } from '#platform/jobs';
import type { Platform, Running } from '#platform/platform';
import { connectRedis } from '#platform/redis';
import type { WorkerMetrics } from '../metrics.js';
import type { Handlers } from './handler.js';
import type { JobData } from './relay.js';
import { runJob } from './run-job.js';

export const CONCURRENCY: Record<QueueName, number> = {
  urgent: 4,
  'alert-mail': 10,
  'alert-sms': 10,
  'alert-push': 20,
  'account-mail': 3,
  bulk: 2,
};

export function startConsumers(
  platform: Platform,
  metrics: WorkerMetrics,
  handlers: Handlers,
): Running {
  const { config, log } = platform;
  const connection = connectRedis(config, log, { maxRetriesPerRequest: null });
  const running = new Set<Promise<void>>();

  const workers = QUEUES.map((name) =>
    new Worker<JobData, void, JobName>(
      name,
      async (job) => {
        const run = runJob(platform, metrics, handlers, job.name, job.data.rowIds);
        running.add(run);
        await run.finally(() => running.delete(run));
      },
      {
        connection,
        prefix: config.redisPrefix,
        concurrency: CONCURRENCY[name],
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
