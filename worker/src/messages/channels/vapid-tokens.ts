import { getVapidHeaders } from 'web-push';
import type { Platform } from '#platform/platform';
import { pushKeys } from '#core/messages/choices/push-keys';

/** Half of the twelve hours for which web-push signs a token. */
const REUSE_MS = 6 * 3_600_000;

/** One signed token for each push service. Apple asks for a new one at most once an hour. */
export class VapidTokens {
  private readonly held = new Map<string, { header: string; signedAt: number }>();

  constructor(private readonly platform: Platform) {}

  /** The `Authorization` header for the service at that origin. */
  async for(origin: string): Promise<string> {
    const { db, config } = this.platform;
    const { publicKey, privateKey } = await pushKeys(db);
    // With the key in it, since a restore may bring other keys.
    const name = `${origin} ${publicKey}`;
    const now = db.now.getTime();
    const held = this.held.get(name);
    if (held && Math.abs(now - held.signedAt) < REUSE_MS) return held.header;

    const contact = config.supportEmail
      ? `mailto:${config.supportEmail}`
      : config.publicUrl.replace(/^http:/, 'https:').replace('//localhost', '//haazir.invalid');
    const header = getVapidHeaders(
      origin,
      contact,
      publicKey,
      privateKey,
      'aes128gcm',
    ).Authorization;
    this.held.set(name, { header, signedAt: now });
    return header;
  }
}
