import { lstatSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SETTINGS } from '#platform/config';
import { SECRETS } from '#platform/secret-files';
import { identify, isRunning } from '../bootstrap/identity.js';
import { claimDataFolder } from '../data-folder.js';
import type { Host } from '../host.js';

const PREFIX = 'haazir-tests-';

const WITHHELD = new Set([
  ...SETTINGS,
  ...SECRETS.map((name) => `${name}_FILE`),
  ...['HAAZIR_DATA_DIR', 'NODE_ENV'],
]);

/** Leaves out the settings that the user has for a real instance, of which no test may learn. */
export function withoutSettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.has(name)));
}

/** Does the work with a data folder that is deleted afterwards, by the next run if this one is killed. */
export async function withThrowAwayData<T>(
  host: Host,
  work: (host: Host) => Promise<T>,
): Promise<T> {
  // Root's TMPDIR may be closed to `nobody`.
  const parent = host.isRoot ? '/tmp' : tmpdir();
  for (const name of readdirSync(parent).filter((each) => each.startsWith(PREFIX))) {
    const dataFolder = join(parent, name);
    const isOurs = lstatSync(dataFolder, { throwIfNoEntry: false })?.uid === process.getuid?.();
    if (isOurs && !isRunning(name.slice(PREFIX.length))) {
      await claimDataFolder({ ...host, dataFolder });
      rmSync(dataFolder, { recursive: true, force: true });
    }
  }

  const dataFolder = join(parent, `${PREFIX}${identify(process.pid) ?? process.pid}`);
  mkdirSync(dataFolder, { mode: 0o700 });
  try {
    await claimDataFolder({ ...host, dataFolder });
    return await work({ ...host, dataFolder });
  } finally {
    rmSync(dataFolder, { recursive: true, force: true });
  }
}
