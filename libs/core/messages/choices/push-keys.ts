import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import { ServiceSetting } from '#platform/entities/service';
import { keepFirstPushKeys } from '#platform/service/settings';
import type { Sql } from '#platform/sql';

/** Made by whichever process first needs them. Subscriptions are bound to them, so they never change. */
export async function pushKeys(sql: Sql): Promise<VapidKeys> {
  const { pushKeys: stored } = await sql.em.findOneOrFail(ServiceSetting, 1, { refresh: true });
  if (stored) return stored;
  await keepFirstPushKeys(sql, generateVAPIDKeys());
  return pushKeys(sql);
}
