import { sign, unsign } from '@fastify/cookie';
import type { Config } from '#platform/config';
import { newToken } from '#platform/secrets';

export const DEVICE_LIFE_SECONDS = 365 * 86_400;

/** A cookie that says only this: the browser once signed in under that address. It grants no access. */
export function newDeviceMark(config: Config, email: string): string {
  return sign(newToken().token, secretFor(config, email));
}

export function isKnownDevice(
  config: Config,
  email: string,
  mark: string | undefined,
): mark is string {
  return mark !== undefined && unsign(mark, secretFor(config, email)).valid;
}

function secretFor({ jwtSecret }: Config, email: string): string {
  return `device ${email} ${jwtSecret}`;
}
