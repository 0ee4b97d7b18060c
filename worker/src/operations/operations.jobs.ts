import type { Redis } from 'ioredis';
import type { Platform } from '#platform/platform';
import { repeat } from '#platform/repeat';
import { keepDemoCurrent } from '#core/operations/demo/seed';
import { startHeartbeat } from '#core/operations/health/workers';
import type { AreaJobs } from '../relay/handler.js';
import { startBackups } from './backups/schedule.js';
import { playProviders } from './demo/play-providers.js';
import { startPruning } from './pruning/prune.js';

export function operationsJobs(platform: Platform, redis: Redis): AreaJobs<'pretend-provider'> {
  const { config, db, log } = platform;
  const schedules = [
    startHeartbeat(platform, redis),
    startPruning(platform),
    startBackups(platform),
  ];
  if (config.demoMode)
    schedules.push(repeat('demo', 5000, log, () => db.transaction(keepDemoCurrent)));
  return {
    handlers: {
      'pretend-provider': (tasks) =>
        playProviders(
          platform,
          tasks.map(({ payload }) => payload.messageId),
        ),
    },
    schedules,
  };
}
