import { readSecretFiles } from '#platform/secret-files';
import { CLI, startServers } from './backend.js';
import { progress } from './bootstrap/console.js';
import { claimDataFolder, secret } from './data-folder.js';
import { currentHost } from './host.js';
import { savedSettings } from './instance-env.js';
import { postgresDataVersion } from './servers/postgres.js';
import { supervise } from './supervise.js';
import { postgresTool, redisTool } from './tools/catalogue.js';
import { provide } from './tools/provide.js';

/**
 * Runs `haazir` on a stopped instance, with its private servers up for that long. A restore needs
 * this, since it wants the database without the API. Returns the exit code, or nothing if the
 * command is not meant for a stopped instance.
 */
export async function runWhileStopped(args: string[]): Promise<number | undefined> {
  const given = readSecretFiles(process.env);
  if (given.DATABASE_URL) return undefined;
  const host = currentHost();
  const saved = savedSettings(host.dataFolder);
  if (!saved || saved.isRunning) return undefined;

  await claimDataFolder(host);
  progress(`Using the stopped Haazir in ${host.dataFolder}`);
  const settings = { ...saved.settings, ...given };
  const isPrivate = (url: string | undefined, server: string): boolean | undefined =>
    url?.includes(secret(host.dataFolder, server));
  const [postgres, redis] = await provide(host, [
    isPrivate(settings.DATABASE_URL, 'postgres')
      ? postgresTool(host, postgresDataVersion(host))
      : undefined,
    isPrivate(settings.REDIS_URL, 'redis') ? redisTool(host) : undefined,
  ]);
  const code = await supervise(host, async (supervisor) => {
    const env = { ...settings, ...(await startServers({ host, postgres, redis }, supervisor)) };
    const command = { name: 'command', path: process.execPath, args: [CLI, ...args], env };
    return supervisor.exitCode({ ...command, show: 'everything' });
  });
  return code ?? 1;
}
