import { withPostgres } from '#platform/with-postgres';
import { LaunchError } from '../bootstrap/console.js';
import { pingRedis } from './redis.js';

/** Finds a wrong URL at once, where the API and the worker would keep trying to connect. */
export async function checkGivenServers(env: NodeJS.ProcessEnv): Promise<void> {
  const probes = {
    DATABASE_URL: (url: string) => withPostgres(url, (client) => client.query('select')),
    REDIS_URL: pingRedis,
  };
  for (const [name, probe] of Object.entries(probes)) {
    const url = env[name];
    if (!url) continue;
    try {
      if (!/^(postgres(ql)?|rediss?):\/\//.test(url)) throw new Error('not a server URL');
      await probe(url);
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      // The URL itself is left out, since it may hold a password.
      throw new LaunchError(
        `Cannot use ${name}: ${message || String(code)}.\n` +
          'Correct it, or unset it to get a private server.',
      );
    }
  }
}
