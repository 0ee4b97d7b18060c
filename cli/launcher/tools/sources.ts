import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../bootstrap/run.js';
import type { Host } from '../host.js';
import { onPath } from './programs.js';
import type { Source } from './provide.js';

/** Each package gets a prefix of its own, so that adding one never disturbs a running other. */
export function condaForge(host: Host, name: string, major: number): Source | undefined {
  const [client] = onPath(host, 'micromamba', 'mamba', 'conda');
  if (!client) return undefined;
  const prefix = join(host.toolsFolder, `${name}-${major}`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  return {
    name: 'conda-forge',
    install() {
      // Whatever is there was found unusable: an install that was interrupted.
      rmSync(prefix, { recursive: true, force: true });
      const args = ['create', '--yes', '--prefix', prefix, ...channel, `${name}=${major}`];
      return run(client, args, { env: host.env });
    },
  };
}

export function debian(host: Host, ...names: string[]): Source | undefined {
  const [apt] = onPath(host, 'apt-get');
  if (!apt || !host.isRoot) return undefined;
  const env = { ...host.env, DEBIAN_FRONTEND: 'noninteractive' };
  return {
    name: "Debian's packages",
    async install() {
      // One unreachable third-party repository fails the update, but need not fail the install.
      await run(apt, ['update'], { env }).catch(() => undefined);
      const patient = ['-o', 'DPkg::Lock::Timeout=120'];
      await run(apt, ['install', '--yes', '--no-install-recommends', ...patient, ...names], {
        env,
      });
    },
  };
}

/** Installs a package whose install script fetches its program from the registry. */
export function npm(host: Host, name: string, range: string): Source {
  const folder = join(host.toolsFolder, `npm-${name}`);
  const manifest = { dependencies: { [name]: range }, allowScripts: { [name]: true } };
  return {
    name: 'npm',
    install() {
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
      const args = ['install', '--ignore-scripts=false', '--no-audit', '--no-fund'];
      return run('npm', args, { cwd: folder, env: host.env });
    },
  };
}
