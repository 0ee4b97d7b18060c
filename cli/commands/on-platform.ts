import { setFlagsFromString } from 'node:v8';
import { readConfig } from '#platform/config';
import { createLog } from '#platform/log';
import { Platform } from '#platform/platform';
import { checkDatabase, watchDatabase } from './check-database.js';
import type { Command, Given } from './command.js';
import { commandEnvironment } from './environment.js';
import { endIfHung } from './watchdog.js';

// On a large machine V8 would let the heap grow to four times what is in use before collecting.
setFlagsFromString('--heap-growing-percent=40');

export async function runOnPlatform(command: Command, given: Given): Promise<void> {
  const config = readConfig(commandEnvironment());
  const log = createLog(config, command.name);
  // A command that ends by itself speaks to a person, who needs no JSON about a slow Redis.
  if (command.database !== 'awaited' && log.level === 'info') log.level = 'error';
  const platform = await Platform.open(config, log, { workload: command.workload });
  try {
    await checkDatabase(platform, command.database);
    const running = await command.run(platform, given);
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
