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

export interface Saved {
  settings: NodeJS.ProcessEnv;
  isRunning: boolean;
}

/** Of the folder's last start. Nothing if there was none, or it was another user's. */
export function savedSettings(dataFolder: string): Saved | undefined {
  try {
    const text = readFileSync(join(dataFolder, FILE), 'utf8');
    const settings = [...text.matchAll(/^(\w+)='((?:[^']|'\\'')*)'$/gm)].map(
      ([, name = '', value = '']) => [name, value.replaceAll(QUOTE, "'")] as const,
    );
    return {
      settings: Object.fromEntries(settings),
      isRunning: readdirSync(join(dataFolder, 'lock')).some(isRunning),
    };
  } catch {
    return undefined;
  }
}
