import { setFlagsFromString } from 'node:v8';
import { readConfig } from '#platform/config';
import { createLog } from '#platform/log';
import { Platform, type Running } from '#platform/platform';
import type { Workload } from '#platform/time-limits';
import { checkDatabase, type Needed, watchDatabase } from './check-database.js';
import { endIfHung } from '#platform/process/watchdog';

// On a large machine V8 would let the heap grow to four times what is in use before collecting.
setFlagsFromString('--heap-growing-percent=40');

export interface Work {
  /** Names the process in its log. */
  name: string;
  database: Needed;
  /** Sets the time limits of its statements. Without one there are none. */
  workload?: Workload;
  /** What it returns runs until the process is told to stop. */
  run: (platform: Platform) => Promise<Running | undefined>;
}

/** The life of a server or a command: connect, check the database, do the work, disconnect. */
export async function runOnPlatform(work: Work, env: NodeJS.ProcessEnv): Promise<void> {
  const config = readConfig(env);
  const log = createLog(config, work.name);
  // A command that ends by itself speaks to a person, who needs no JSON about a slow Redis.
  if (work.database !== 'awaited' && log.level === 'info') log.level = 'error';
  const platform = await Platform.open(config, log, { workload: work.workload });
  try {
    await checkDatabase(platform, work.database);
    const running = await work.run(platform);
    if (!running) return;
    endIfHung();
    const signal = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    try {
      await Promise.race([signal, watchDatabase(platform).then(() => signal)]);
    } finally {
      await running.stop();
    }
  } finally {
    await platform.close();
  }
}
