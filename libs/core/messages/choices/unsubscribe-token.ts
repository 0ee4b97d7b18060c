import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Config } from '#platform/config';

/** A mail's id and a signature. The id alone would not do, since staff can read it in an export. */
export function unsubscribeToken({ jwtSecret }: Config, deliveryId: string): string {
  const signature = createHmac('sha256', jwtSecret).update(`unsubscribe ${deliveryId}`);
  return `${deliveryId}-${signature.digest('hex').slice(0, 32)}`;
}

/** The id of the mail that a token was made for, or null if we did not make it. */
export function deliveryOfToken(config: Config, token: string): string | null {
  const deliveryId = token.slice(0, token.lastIndexOf('-'));
  const [given, right] = [Buffer.from(token), Buffer.from(unsubscribeToken(config, deliveryId))];
  return given.length === right.length && timingSafeEqual(given, right) ? deliveryId : null;
}
