import { Registry } from '@prometheus-io/client';
import type { Platform, Running } from '#platform/platform';
import { connectRedis, schoolChannel } from '#platform/redis';
import { serveMetrics } from '#core/operations/health/serve-metrics';
import { appJobs } from './app/app.jobs.js';
import { attendanceJobs } from './attendance/attendance.jobs.js';
import { messagesJobs } from './messages/messages.jobs.js';
import { serveHealth } from './operations/health/health.js';
import { operationsJobs } from './operations/operations.jobs.js';
import { startConsumers } from './relay/consumers.js';
import type { Handlers } from './relay/handler.js';
import { startRelay } from './relay/relay.js';
import { resultsJobs } from './results/results.jobs.js';
import type { Publish } from './safety/compare/compare.js';
import { recordAndEscalate } from './safety/ladder/record-and-escalate.js';
import { safetyJobs } from './safety/safety.jobs.js';
import { schoolJobs } from './school/school.jobs.js';

/** A stop waits this long for a mail server, which may otherwise take ten minutes to answer. */
const LAST_MAIL_PATIENCE_MS = 8000;

export async function startWorker(platform: Platform): Promise<Running> {
  const { config, log } = platform;
  // Without the offline queue a command fails while Redis is away, where it would otherwise hang.
  const redis = connectRedis(config, log, { enableOfflineQueue: false, commandTimeout: 5000 });
  const registry = new Registry();
  const publish: Publish = (schoolId, news) =>
    redis.publish(schoolChannel(config, schoolId), JSON.stringify(news));

  const messages = messagesJobs(platform, registry, recordAndEscalate);
  const app = appJobs(platform);
  const school = schoolJobs(platform);
  const attendance = attendanceJobs(platform);
  const safety = safetyJobs(platform, publish);
  const results = resultsJobs(platform);
  const operations = operationsJobs(platform, redis);
  // This does not compile while a job has no handler.
  const handlers: Handlers = {
    ...messages.handlers,
    ...app.handlers,
    ...school.handlers,
    ...attendance.handlers,
    ...safety.handlers,
    ...results.handlers,
    ...operations.handlers,
    announce: async (tasks) => {
      await Promise.all(tasks.map(({ schoolId, payload }) => publish(schoolId ?? '', payload)));
    },
  };

  const relay = startRelay(platform, redis);
  const parts: Running[] = [
    relay,
    startConsumers(platform, registry, handlers, relay.wake),
    ...[operations, messages, app, school, attendance, safety, results].flatMap(
      (area) => area.schedules,
    ),
  ];
  if (config.workerHealthPort)
    parts.push(await serveHealth(platform, redis, config.workerHealthPort));
  if (config.workerMetricsPort)
    parts.push(await serveMetrics(platform, registry, config.workerMetricsPort));
  log.info('worker started');

  return {
    stop: async () => {
      const impatience = setTimeout(messages.hangUp, LAST_MAIL_PATIENCE_MS);
      for (const part of parts) await part.stop();
      clearTimeout(impatience);
      messages.hangUp();
      redis.disconnect();
    },
  };
}
