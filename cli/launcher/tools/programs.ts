import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { Host } from '../host.js';

export type Version = readonly [major: number, minor: number];

export interface Program {
  path: string;
  version: Version;
}

export function onPath(host: Host, ...names: string[]): string[] {
  const folders = (host.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).filter(existsSync);
}

/** `inner` in each subfolder of `parent` that has it, the highest version number first. */
export function inSubfolders(parent: string, inner: string): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name, inner))
    .filter(existsSync);
}

export function parseVersion(text: string): Version | undefined {
  const match = /(\d+)(?:\.(\d+))?/.exec(text);
  return match ? [Number(match[1]), Number(match[2] ?? 0)] : undefined;
}

export function atLeast([major, minor]: Version, least: Version): boolean {
  return major > least[0] || (major === least[0] && minor >= least[1]);
}

interface Asking {
  /** Who runs it, if not the launcher's own user. */
  user?: Pick<SpawnSyncOptions, 'uid' | 'gid'>;
  /** What makes it print its version. */
  flag?: string;
  /** Its name, if that holds a digit, which is then not taken for the version. */
  name?: string;
}

/** Running each candidate also weeds out those that are half installed or out of the user's reach. */
export function firstUsable(
  candidates: string[],
  accepts: (version: Version) => boolean,
  { user, flag = '--version', name = '' }: Asking = {},
): Program | undefined {
  for (const path of candidates) {
    const reply = spawnSync(path, [flag], { ...user, encoding: 'utf8', timeout: 30_000 });
    const version =
      reply.status === 0
        ? parseVersion((reply.stdout || reply.stderr).replace(name, ''))
        : undefined;
    if (version && accepts(version)) return { path, version };
  }
  return undefined;
}
