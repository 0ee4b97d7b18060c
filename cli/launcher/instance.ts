import { readSecretFiles } from '#platform/secret-files';
import { claimDataFolder } from './data-folder.js';
import type { Host } from './host.js';
import { savedSettings } from './instance-env.js';
import { assertPortIsFree } from './ports.js';
import { checkGivenServers } from './servers/given.js';
import { postgresDataVersion } from './servers/postgres.js';
import { readSettings, type Settings } from './settings.js';
import { nodeTool, postgresTool, redisTool } from './tools/catalogue.js';
import type { Program } from './tools/programs.js';
import { provide } from './tools/provide.js';

/** All that one Haazir needs in order to run. A server that was given by URL has no program. */
export interface Instance {
  host: Host;
  settings: Settings;
  node: Program;
  postgres?: Program;
  redis?: Program;
}

/** The quick checks come first, so that nobody waits through a download to learn of a typo. */
export async function prepareInstance(given: Host): Promise<Instance> {
  const host = { ...given, env: readSecretFiles(given.env) };
  const settings = readSettings(host.env, savedSettings(host.dataFolder)?.settings);
  // Before the port is checked: after a `kill -9`, our own API still holds it.
  await claimDataFolder(host);
  await assertPortIsFree(settings.port, settings.address);
  await checkGivenServers(host.env);

  const [postgres, redis] = await provide(host, [
    host.env.DATABASE_URL ? undefined : postgresTool(host, postgresDataVersion(host)),
    host.env.REDIS_URL ? undefined : redisTool(host),
  ]);
  const [node] = await provide(host, [nodeTool(host)]);
  return { host, settings, node, postgres, redis };
}
