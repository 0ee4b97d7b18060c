import type { Redis } from 'ioredis';
import type { Platform } from '#platform/platform';
import { repeat } from '#platform/repeat';
import { keepDemoCurrent } from '#core/operations/demo/seed';
import { startHeartbeat } from '#core/operations/health/workers';
import type { AreaJobs } from '../relay/handler.js';
import { startBackups } from './backups/schedule.js';
import { startPruning } from './pruning/prune.js';

export function operationsJobs(platform: Platform, redis: Redis): AreaJobs {
  const { config, db, log } = platform;
  const schedules = [
    startHeartbeat(platform, redis),
    startPruning(platform),
    startBackups(platform),
  ];
  if (config.demoMode)
    schedules.push(repeat('demo', 5000, log, () => db.transaction(keepDemoCurrent)));
  return { handlers: {}, schedules };
}
