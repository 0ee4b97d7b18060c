import type { JobName } from '#platform/jobs';
import type { Platform, Running } from '#platform/platform';
import { connectRedis, schoolChannel } from '#platform/redis';
import { repeat } from '#platform/repeat';
import { keepDemoCurrent } from '#use-cases/demo/seed';
import { ladderStep } from './alerts/ladder-step.js';
import { compare } from './compare/compare.js';
import { deliver } from './delivery/deliver.js';
import { Mailer } from './delivery/mailer.js';
import { serveHealth } from './health.js';
import { CONCURRENCY, startConsumers } from './relay/consumers.js';
import type { Handler, Task } from './relay/handler.js';
import { startRelay } from './relay/relay.js';
import { recountRange } from './stats/recount-range.js';

function each<Name extends JobName>(run: (task: Task<Name>) => Promise<unknown>): Handler<Name> {
  return async (tasks) => {
    for (const task of tasks) await run(task);
  };
}

export async function startWorker(platform: Platform): Promise<Running> {
  const { config, db, log } = platform;
  // Without the offline queue a command fails while Redis is away, where it would otherwise hang.
  const redis = connectRedis(config, log, { enableOfflineQueue: false, commandTimeout: 5000 });
  const alertMailer = new Mailer(config, CONCURRENCY['alert-mail']);
  const otherMailer = new Mailer(config, CONCURRENCY['account-mail'] + CONCURRENCY.bulk);

  const parts = [
    startRelay(platform, redis),
    startConsumers(platform, {
      compare: (tasks) => compare(db, tasks),
      'ladder-step': each(({ payload }) => db.transaction((tx) => ladderStep(tx, payload))),
      announce: each(({ schoolId, payload }) =>
        redis.publish(schoolChannel(config, schoolId ?? ''), JSON.stringify(payload)),
      ),
      'alert-mail': each((task) => deliver(platform, alertMailer, task)),
      'account-mail': each((task) => deliver(platform, otherMailer, task)),
      'bulk-mail': each((task) => deliver(platform, otherMailer, task)),
      recount: each(({ payload }) => db.transaction((tx) => recountRange(tx, payload))),
    }),
  ];
  if (config.demoMode) parts.push(repeat('demo', 5000, log, () => db.transaction(keepDemoCurrent)));
  if (config.workerHealthPort)
    parts.push(await serveHealth(platform, redis, config.workerHealthPort));
  log.info('worker started');

  return {
    stop: async () => {
      for (const part of parts) await part.stop();
      alertMailer.close();
      otherMailer.close();
      redis.disconnect();
    },
  };
}
