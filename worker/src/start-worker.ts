import type { JobName } from '#platform/outbox/jobs';
import type { Platform, Running } from '#platform/platform';
import { connectRedis, schoolChannel } from '#platform/redis';
import { repeat } from '#platform/repeat';
import { applyOverdueDispute } from '#core/attendance/marks/overdue-dispute';
import { keepDemoCurrent } from '#core/operations/demo/seed';
import { serveMetrics } from '#core/operations/health/serve-metrics';
import { startHeartbeat } from '#core/operations/health/workers';
import { gatherDigest } from './safety/ladder/digest.js';
import { ladderSteps } from './safety/ladder/ladder-step.js';
import { tellStaff } from './safety/ladder/tell-staff.js';
import { startBackups } from './operations/backups/schedule.js';
import { compare, type Publish } from './safety/compare/compare.js';
import { Mailer } from './messages/channels/mail.js';
import { Pusher } from './messages/channels/push.js';
import { Texter } from './messages/channels/sms.js';
import { deliver } from './messages/delivery/deliver.js';
import { serveHealth } from './operations/health/health.js';
import { WorkerMetrics } from './metrics.js';
import { startPruning } from './operations/pruning/prune.js';
import { CAPACITY } from '#platform/outbox/capacity';
import { startConsumers } from './relay/consumers.js';
import type { Handler, Handlers, Task } from './relay/handler.js';
import { startRelay } from './relay/relay.js';
import { sendProgress } from './results/evenings/daily-progress.js';
import { runEvenings } from './results/evenings/evenings.js';
import { runMornings } from './attendance/mornings/mornings.js';
import { runPromotions } from './school/promotion/promotions.js';
import { recountRange } from './attendance/statistics/recount-range.js';

/** A stop waits this long for a mail server, which may otherwise take ten minutes to answer. */
const LAST_MAIL_PATIENCE_MS = 8000;

function each<Name extends JobName>(run: (task: Task<Name>) => Promise<unknown>): Handler<Name> {
  return async (tasks) => {
    for (const task of tasks) await run(task);
  };
}

export async function startWorker(platform: Platform): Promise<Running> {
  const { config, db, log } = platform;
  // Without the offline queue a command fails while Redis is away, where it would otherwise hang.
  const redis = connectRedis(config, log, { enableOfflineQueue: false, commandTimeout: 5000 });
  const metrics = new WorkerMetrics();
  const alertMailer = new Mailer(config, CAPACITY['alert-mail'].consumers);
  const otherMailer = new Mailer(
    config,
    CAPACITY['account-mail'].consumers + CAPACITY.bulk.consumers,
  );
  const others = { sms: new Texter(platform), push: new Pusher(platform) };
  const deliverBy = (mail: Mailer) => async (tasks: { payload: { deliveryId: string } }[]) => {
    for (const { payload } of tasks)
      await deliver(platform, metrics, { mail, ...others }, payload.deliveryId);
  };

  const publish: Publish = (schoolId, news) =>
    redis.publish(schoolChannel(config, schoolId), JSON.stringify(news));

  const handlers: Handlers = {
    compare: (tasks) => compare(db, publish, tasks),
    'ladder-step': (tasks) => db.transaction((tx) => ladderSteps(tx, tasks)),
    'tell-staff': async (tasks) => {
      for (const schoolId of new Set(tasks.flatMap(({ schoolId }) => schoolId ?? [])))
        await db.transaction((tx) => tellStaff(tx, schoolId));
    },
    announce: async (tasks) => {
      await Promise.all(tasks.map(({ schoolId, payload }) => publish(schoolId ?? '', payload)));
    },
    'dispute-deadline': each(({ payload }) =>
      db.transaction((tx) => applyOverdueDispute(tx, payload)),
    ),
    digest: each(({ payload }) => db.transaction((tx) => gatherDigest(tx, payload))),
    'alert-mail': deliverBy(alertMailer),
    'alert-sms': deliverBy(alertMailer),
    'alert-push': deliverBy(alertMailer),
    'account-mail': deliverBy(otherMailer),
    'bulk-message': deliverBy(otherMailer),
    recount: each(({ payload }) => db.transaction((tx) => recountRange(tx, payload))),
    'daily-progress': each(({ payload }) => db.transaction((tx) => sendProgress(tx, payload))),
  };

  const relay = startRelay(platform, redis);
  const parts: Running[] = [
    relay,
    startConsumers(platform, metrics, handlers, relay.wake),
    startHeartbeat(platform, redis),
    startPruning(platform),
    startBackups(platform),
    repeat('promotions', 1000, log, () => runPromotions(db, log)),
    repeat('mornings', 1000, log, () => runMornings(db, log)),
    repeat('evenings', 1000, log, () => runEvenings(db, log)),
  ];
  if (config.demoMode) parts.push(repeat('demo', 5000, log, () => db.transaction(keepDemoCurrent)));
  if (config.workerHealthPort)
    parts.push(await serveHealth(platform, redis, config.workerHealthPort));
  if (config.workerMetricsPort)
    parts.push(await serveMetrics(platform, metrics.registry, config.workerMetricsPort));
  log.info('worker started');

  return {
    stop: async () => {
      const hangUp = (): void => {
        alertMailer.close();
        otherMailer.close();
      };
      const impatience = setTimeout(hangUp, LAST_MAIL_PATIENCE_MS);
      for (const part of parts) await part.stop();
      clearTimeout(impatience);
      hangUp();
      redis.disconnect();
    },
  };
}
