import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Host } from '../../../cli/launcher/host.js';
import {
  atLeast,
  firstUsable,
  inSubfolders,
  onPath,
} from '../../../cli/launcher/tools/programs.js';
import type { Tool } from '../../../cli/launcher/tools/provide.js';
import { condaForge, debian } from '../../../cli/launcher/tools/sources.js';

export function k6Tool(host: Host): Tool {
  return {
    name: 'k6',
    find: () =>
      firstUsable(
        [...onPath(host, 'k6'), ...inSubfolders(host.toolsFolder, 'bin/k6')],
        ([major]) => major === 1,
        { flag: 'version', name: 'k6' },
      ),
    sources: [condaForge(host, 'k6', 1), debian(host, 'k6')],
    packages: { apt: 'k6', brew: 'k6' },
    reason: "k6 must be version 1. For apt, first add Grafana's repository: see k6.io.",
  };
}

export function nginxTool(host: Host): Tool {
  return {
    name: 'nginx',
    find: () =>
      firstUsable(
        [
          ...onPath(host, 'nginx'),
          '/usr/sbin/nginx',
          ...inSubfolders(host.toolsFolder, 'sbin/nginx'),
        ],
        (version) => atLeast(version, [1, 20]),
        { flag: '-v' },
      ),
    sources: [condaForge(host, 'nginx', 1), debian(host, 'nginx-light')],
    packages: { apt: 'nginx-light', brew: 'nginx' },
  };
}

/** The floor also runs the psql beside it. */
export function pgbenchTool(host: Host): Tool {
  return {
    name: 'pgbench',
    find: () =>
      firstUsable(
        [
          ...onPath(host, 'postgres').map((path) => join(dirname(realpathSync(path)), 'pgbench')),
          ...onPath(host, 'pgbench'),
          ...['/usr/lib/postgresql', '/opt/homebrew/opt', host.toolsFolder].flatMap((parent) =>
            inSubfolders(parent, 'bin/pgbench'),
          ),
        ].filter((path) => existsSync(join(dirname(path), 'psql'))),
        (version) => atLeast(version, [15, 0]),
      ),
    sources: [condaForge(host, 'postgresql', 18), debian(host, 'postgresql')],
    packages: { apt: 'postgresql', brew: 'postgresql@18' },
  };
}
