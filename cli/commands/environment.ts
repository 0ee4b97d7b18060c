import { readSecretFiles } from '#platform/secret-files';
import { Refusal } from '#platform/process/refusal';
import { describeHost } from '../launcher/host.js';
import { savedSettings } from '../launcher/instance-env.js';

/**
 * The environment, filled in with the settings of the running `haazir start`. Not if it names
 * another database: a demo on the same machine must not lend its mode or secret to a real service.
 */
export function commandEnvironment(): NodeJS.ProcessEnv {
  const env = readSecretFiles(process.env);
  const { dataFolder } = describeHost(env, process.getuid?.() === 0);
  const saved = savedSettings(dataFolder);
  const running = saved?.isRunning ? saved.settings : undefined;
  if (!running && !env.DATABASE_URL) {
    throw new Refusal(
      `DATABASE_URL is not set, and no Haazir is running on ${dataFolder}. ` +
        'Run `haazir start` first, or set DATABASE_URL, REDIS_URL and SMTP_URL.',
    );
  }
  const merged = { ...running, ...env };
  return merged.DATABASE_URL === running?.DATABASE_URL ? merged : env;
}
