import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { LaunchError } from './bootstrap/console.js';
import { lock } from './bootstrap/lock.js';
import type { Host } from './host.js';
import { stopLeftovers } from './pid-files.js';

/** Long enough for a launcher that was just told to stop to finish doing so. */
const PATIENCE_MS = 5000;

/** Makes the folder this process's own until it ends, and clears up after a killed predecessor. */
export async function claimDataFolder(host: Host, patience = PATIENCE_MS): Promise<void> {
  const folder = host.dataFolder;
  try {
    mkdirSync(folder, { recursive: true });
    // `nobody` must pass through to PostgreSQL's folder. One with other contents is not ours to open.
    if (readdirSync(folder).length === 0) chmodSync(folder, host.isRoot ? 0o711 : 0o700);
    for (const name of ['lock', 'logs', 'pids', 'secrets']) {
      mkdirSync(join(folder, name), { recursive: true, mode: 0o700 });
    }
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new LaunchError(`Cannot keep data in ${folder} (${code}). Set HAAZIR_DATA_DIR.`);
  }

  const holder = await lock(join(folder, 'lock'), patience);
  if (holder !== undefined) {
    throw new LaunchError(
      `Haazir is already running on ${folder} (process ${holder}).\n` +
        'Stop it, or give this one its own HAAZIR_DATA_DIR and PORT.',
    );
  }
  await stopLeftovers(folder);
}

/** Generated on first use, and the same ever after. */
export function secret(folder: string, name: string): string {
  const file = join(folder, 'secrets', name);
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  return readFileSync(file, 'utf8').trim();
}
