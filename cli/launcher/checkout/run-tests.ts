import { dirname } from 'node:path';
import { progress } from '../bootstrap/console.js';
import type { Host } from '../host.js';
import { startPostgres } from '../servers/postgres.js';
import { startRedis } from '../servers/redis.js';
import { supervise } from '../supervise.js';
import { envWithNode, nodeTool, postgresTool, redisTool } from '../tools/catalogue.js';
import { chromiumTool } from '../tools/chromium.js';
import { provide } from '../tools/provide.js';
import { buildWeb } from './build-web.js';
import { withoutSettings, withThrowAwayData } from './throw-away.js';

const JEST = [
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  // A worker keeps the product for many files: collect less often, and keep what was compiled.
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--no-flush-bytecode',
  'node_modules/jest/bin/jest.js',
];
/** Its data is thrown away, so nothing need survive a crash. */
const POSTGRES = [
  ...['max_connections=300', 'fsync=off', 'full_page_writes=off', 'synchronous_commit=off'],
  ...['wal_level=minimal', 'max_wal_senders=0'],
  ...['checkpoint_flush_after=0', 'bgwriter_flush_after=0'],
];
const INTERRUPTED = 130;

/** Runs Jest against throw-away servers, and returns its exit code. */
export async function runTests(realHost: Host, jestArgs: string[]): Promise<number> {
  const [postgres, redis, node, chromium] = await provide(realHost, [
    postgresTool(realHost),
    redisTool(realHost),
    nodeTool(realHost),
    chromiumTool(realHost),
  ]);
  await buildWeb(realHost, node);

  const code = await withThrowAwayData(realHost, (host) =>
    supervise(host, async (supervisor) => {
      progress('Starting a throw-away PostgreSQL and Redis');
      const [databaseUrl, redisUrl] = await Promise.all([
        startPostgres(host, supervisor, postgres, POSTGRES),
        startRedis(host, supervisor, redis),
      ]);
      const env = {
        ...withoutSettings(envWithNode(host, node)),
        TEST_DATABASE_URL: databaseUrl,
        TEST_REDIS_URL: redisUrl,
        TEST_REDIS_BIN: redis.path,
        POSTGRES_BIN: dirname(postgres.path),
        CHROMIUM_PATH: chromium.path,
      };
      const args = [...JEST, ...jestArgs];
      return supervisor.exitCode({ name: 'jest', path: node.path, args, env, show: 'everything' });
    }),
  );
  return code ?? INTERRUPTED;
}
