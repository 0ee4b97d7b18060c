import { Platform } from '#platform/platform';
import { restoreBackup } from '../../cli/backups/restore-backup.js';
import type { App } from '../app.js';
import { eventually } from '../wait.js';
import { connected } from './tables.js';

/** Works on another database, or with other settings, by the app's clock. */
export async function onPlatform(app: App, settings: object, work) {
  const { config, log } = app.platform;
  const platform = await Platform.open({ ...config, ...settings }, log, { clock: app.clock });
  return work(platform).finally(() => platform.close());
}

export const untilUnused = (url: string) =>
  connected(url, (client) =>
    eventually(async () => {
      const here = `select from pg_stat_activity where datname = current_database() and usename = user`;
      expect((await client.query(here)).rowCount).toBe(1);
    }),
  );

export async function restoreInto(
  app: App,
  settings: { databaseUrl: string },
  file: string,
  options?,
) {
  await untilUnused(settings.databaseUrl);
  return onPlatform(app, settings, (platform) => restoreBackup(platform, file, options));
}
