// The private servers' ports differ at each start. This file is how psql, or `haazir`, finds them.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SETTINGS } from '#platform/config';
import { isRunning } from './bootstrap/identity.js';

const FILE = 'secrets/instance.env';
/** How a shell reads a quote inside quotes. */
const QUOTE = `'\\''`;

export function saveSettings(dataFolder: string, env: NodeJS.ProcessEnv): void {
  const lines = SETTINGS.flatMap((name) =>
    env[name] ? `${name}='${env[name].replaceAll("'", QUOTE)}'\n` : [],
  );
  writeFileSync(join(dataFolder, FILE), lines.join(''), { mode: 0o600 });
}

/** Nothing unless a launcher of this user's holds the folder now. */
export function runningSettings(dataFolder: string): NodeJS.ProcessEnv | undefined {
  try {
    if (!readdirSync(join(dataFolder, 'lock')).some(isRunning)) return undefined;
    const lines = readFileSync(join(dataFolder, FILE), 'utf8').matchAll(
      /^(\w+)='((?:[^']|'\\'')*)'$/gm,
    );
    return Object.fromEntries(
      [...lines].map(([, name = '', value = '']) => [name, value.replaceAll(QUOTE, "'")]),
    );
  } catch {
    return undefined;
  }
}
