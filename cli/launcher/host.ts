import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The machine and user that the launcher runs for. */
export interface Host {
  env: NodeJS.ProcessEnv;
  isRoot: boolean;
  /** Where the launcher installs programs. Every instance of one user shares them. */
  toolsFolder: string;
  dataFolder: string;
}

/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
export function postgresUser(host: Host): { uid: number; gid: number } | undefined {
  return host.isRoot ? { uid: 65534, gid: 65534 } : undefined;
}

export function describeHost(environment: NodeJS.ProcessEnv, isRoot: boolean): Host {
  // `PORT= npm start` means the same as leaving it out.
  const env = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const home = env.HOME ?? homedir();
  // Root's home is closed to `nobody`, who has to reach both the programs and the data.
  const cache = isRoot ? '/var/cache' : (env.XDG_CACHE_HOME ?? join(home, '.cache'));
  const data = isRoot ? '/var/lib' : (env.XDG_DATA_HOME ?? join(home, '.local/share'));
  return {
    env,
    isRoot,
    toolsFolder: join(cache, 'haazir'),
    dataFolder: resolve(env.INIT_CWD ?? '.', env.HAAZIR_DATA_DIR ?? join(data, 'haazir')),
  };
}

export function currentHost(): Host {
  const host = describeHost(process.env, process.getuid?.() === 0);
  // A stricter mask would shut `nobody` out of what root installs. Secrets set their own modes.
  if (host.isRoot) process.umask(0o022);
  return host;
}
