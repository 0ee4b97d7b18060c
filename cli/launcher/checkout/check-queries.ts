import type { Host } from '../host.js';
import { startPostgres } from '../servers/postgres.js';
import { supervise } from '../supervise.js';
import { nodeTool, postgresTool } from '../tools/catalogue.js';
import { provide } from '../tools/provide.js';
import { withThrowAwayData } from './throw-away.js';

/** Runs `checks/main.ts` against a throw-away PostgreSQL, and returns its exit code. */
export async function checkQueries(realHost: Host, options: string[]): Promise<number | undefined> {
  const [postgres, node] = await provide(realHost, [postgresTool(realHost), nodeTool(realHost)]);
  return withThrowAwayData(realHost, (host) =>
    supervise(host, async (supervisor) => {
      const env = { EMPTY_DATABASE_URL: await startPostgres(host, supervisor, postgres) };
      const args = ['checks/main.ts', ...options];
      return supervisor.exitCode({
        name: 'checks',
        path: node.path,
        args,
        env,
        show: 'everything',
      });
    }),
  );
}
