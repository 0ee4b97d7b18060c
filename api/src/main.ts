import { runOnPlatform } from '#core/operations/start-up/run-on-platform';
import { startApi } from './start-api.js';

export function runApi(env: NodeJS.ProcessEnv): Promise<void> {
  return runOnPlatform(
    { name: 'api', database: 'awaited', workload: 'request', run: startApi },
    env,
  );
}

// `nest start api` runs this file, and `haazir api` imports it.
if (import.meta.main) {
  await runApi(process.env);
  process.exit();
}
