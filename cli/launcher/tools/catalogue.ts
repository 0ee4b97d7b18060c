import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { postgresUser, type Host } from '../host.js';
import {
  atLeast,
  firstUsable,
  inSubfolders,
  onPath,
  type Program,
  type Version,
} from './programs.js';
import type { Tool } from './provide.js';
import { condaForge, debian, npm } from './sources.js';

export const OLDEST_POSTGRES = 15;
export const OLDEST_REDIS: Version = [6, 2];

export function isNode24([major, minor]: Version): boolean {
  return major === 24 && minor >= 15;
}

export function nodeTool(host: Host): Tool {
  return {
    name: 'Node 24',
    find: () =>
      firstUsable(
        [
          process.execPath,
          ...onPath(host, 'node'),
          ...inSubfolders(host.toolsFolder, 'bin/node'),
          ...inSubfolders(host.toolsFolder, 'node_modules/node/bin/node'),
        ],
        isNode24,
      ),
    sources: [condaForge(host, 'nodejs', 24), npm(host, 'node', '^24.15.0')],
    packages: { apt: 'nodejs', brew: 'node@24' },
    reason:
      'Node must be 24.15 or a later 24; see nodejs.org if your system packages an older one.',
  };
}

/** The host's environment, in which `node` means the given one. */
export function envWithNode(host: Host, node: Program): NodeJS.ProcessEnv {
  return { ...host.env, PATH: [dirname(node.path), host.env.PATH].join(delimiter) };
}

/** PostgreSQL opens only data made by its own major version, given here if there is any. */
export function postgresTool(host: Host, madeBy?: Version): Tool {
  const major = madeBy?.[0];
  const apt = major ? `postgresql-${major}` : 'postgresql';
  return {
    name: major ? `PostgreSQL ${major}` : 'PostgreSQL',
    find: () =>
      firstUsable(
        [
          ...onPath(host, 'postgres'),
          ...[
            '/usr/lib/postgresql',
            '/opt/homebrew/opt',
            '/usr/local/opt',
            host.toolsFolder,
          ].flatMap((parent) => inSubfolders(parent, 'bin/postgres')),
        ]
          .map((path) => realpathSync(path))
          .filter((path) => existsSync(join(dirname(path), 'initdb'))),
        (version) => (major ? version[0] === major : version[0] >= OLDEST_POSTGRES),
        { user: postgresUser(host) },
      ),
    sources: [condaForge(host, 'postgresql', major ?? 18), debian(host, apt)],
    packages: { apt, brew: `postgresql@${major ?? 18}` },
    reason: major
      ? `PostgreSQL ${major} made the data in ${host.dataFolder}. If your system does not package it, postgresql.org does.`
      : undefined,
  };
}

export function redisTool(host: Host): Tool {
  return {
    name: 'Redis',
    find: () =>
      firstUsable(
        [...onPath(host, 'redis-server'), ...inSubfolders(host.toolsFolder, 'bin/redis-server')],
        (version) => atLeast(version, OLDEST_REDIS),
      ),
    sources: [condaForge(host, 'redis-server', 8), debian(host, 'redis-server')],
    packages: { apt: 'redis-server', brew: 'redis' },
  };
}
