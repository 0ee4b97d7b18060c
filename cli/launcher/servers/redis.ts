import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { progress } from '../bootstrap/console.js';
import { secret } from '../data-folder.js';
import type { Host } from '../host.js';
import { LOOPBACK, freePort } from '../ports.js';
import type { Supervisor } from '../supervisor.js';
import { atLeast, parseVersion, type Program, type Version } from '../tools/programs.js';

/** Starts the data folder's own Redis, and returns its URL. */
export async function startRedis(
  host: Host,
  supervisor: Supervisor,
  program: Program,
): Promise<string> {
  const cwd = join(host.dataFolder, 'redis');
  const [port, password] = [await freePort(), secret(host.dataFolder, 'redis')];
  const settings = [
    `bind ${LOOPBACK}`,
    `port ${port}`,
    `requirepass ${password}`,
    'appendonly yes',
    'save ""',
    // An evicted key would be a lost job.
    'maxmemory-policy noeviction',
  ];
  prepareFolder(cwd, program.version);
  // In a file, because every user of the machine can read a command line.
  writeFileSync(join(cwd, 'redis.conf'), `${settings.join('\n')}\n`, { mode: 0o600 });

  const url = `redis://:${password}@${LOOPBACK}:${port}`;
  await supervisor.serve(
    { name: 'redis', path: program.path, args: ['./redis.conf'], cwd, env: { LC_ALL: 'C' } },
    () => pingRedis(url),
  );
  return url;
}

/** Redis cannot read a newer version's files, but PostgreSQL holds the truth and refills it. */
function prepareFolder(folder: string, version: Version): void {
  const file = join(folder, 'version');
  const madeBy = existsSync(file) && parseVersion(readFileSync(file, 'utf8'));
  if (madeBy && !atLeast(version, madeBy)) {
    progress(
      `Redis ${version.join('.')} cannot read the files of ${madeBy.join('.')}, so it starts empty`,
    );
    rmSync(folder, { recursive: true });
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(file, version.join('.'));
}

export async function pingRedis(url: string): Promise<void> {
  await withRedis(url, (redis) => redis.ping());
}

/** Tries once, where the product's own clients would keep reconnecting. */
export async function withRedis<T>(url: string, work: (redis: Redis) => Promise<T>): Promise<T> {
  const redis = new Redis(url, {
    lazyConnect: true,
    retryStrategy: () => null,
    commandTimeout: 5000,
    disconnectTimeout: 0,
  });
  // The call itself rejects with "Connection is closed"; only the event says why.
  let cause: unknown;
  redis.on('error', (error) => (cause ??= error));
  try {
    await redis.connect();
    return await work(redis);
  } catch (error) {
    throw cause ?? error;
  } finally {
    redis.disconnect();
  }
}
