import type { Platform, Running } from '#platform/platform';
import { untilMigrated } from '#core/operations/start-up/check-database';
import { runOnPlatform } from '#core/operations/start-up/run-on-platform';
import { startWorker } from './start-worker.js';

export function runWorker(env: NodeJS.ProcessEnv): Promise<void> {
  async function run(platform: Platform): Promise<Running> {
    await untilMigrated(platform);
    return startWorker(platform);
  }
  return runOnPlatform({ name: 'worker', database: 'awaited', workload: 'job', run }, env);
}

// `nest start worker` runs this file, and `haazir worker` imports it.
if (import.meta.main) {
  await runWorker(process.env);
  process.exit();
}
