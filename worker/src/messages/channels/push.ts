import { generateRequestDetails } from 'web-push';
import type { Notice } from '#domain/messages/notices';
import { PushSubscription } from '#platform/entities/accounts';
import type { Platform } from '#platform/platform';
import { notePushGone } from '#core/messages/choices/gone-pushes';
import {
  type Message,
  PROVIDER_PATIENCE_MS,
  Refusal,
  retryAfterMs,
  type Sender,
} from './sender.js';
import { VapidTokens } from './vapid-tokens.js';

/** The subscription has lapsed, or was withdrawn (RFC 8030). */
const GONE = [404, 410];

/** How long a push waits for a phone that is off. A reminder is of no use once the bell has rung. */
function lifeSeconds({ type }: Notice): number {
  return type === 'reminder' ? 1800 : 6 * 3600;
}

export class Pusher implements Sender {
  private readonly tokens: VapidTokens;

  constructor(
    private readonly platform: Platform,
    private readonly patienceMs = PROVIDER_PATIENCE_MS,
  ) {
    this.tokens = new VapidTokens(platform);
  }

  async send({ address: id, topic, notice, subject, letter }: Message): Promise<void> {
    const { db } = this.platform;
    const device = await db.em.findOne(PushSubscription, id);
    if (!device) throw new Refusal('recipient', 'The push subscription has ended');

    const payload = {
      title: subject.slice(0, 200),
      // A push holds 4 kB, and Indian scripts take three bytes a letter.
      body: letter.paragraphs[0]?.slice(0, 600),
      url: letter.action?.path ?? '/',
      tag: topic,
      urgent: letter.tone === 'urgent',
    };
    const { endpoint, headers, body } = generateRequestDetails(
      { endpoint: device.endpoint, keys: device },
      JSON.stringify(payload),
      {
        TTL: lifeSeconds(notice),
        urgency: notice.type === 'reminder' || notice.type === 'arrival' ? 'normal' : 'high',
        // The service drops a waiting push of the same topic. It allows 32 letters and digits.
        topic: topic.replaceAll('-', ''),
      },
    );
    const { origin, host } = new URL(endpoint);
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { ...headers, Authorization: await this.tokens.for(origin) },
      body,
      redirect: 'error',
      signal: AbortSignal.timeout(this.patienceMs),
    });
    await response.body?.cancel();
    if (response.ok) return;

    const { status } = response;
    const isGone = GONE.includes(status);
    if (isGone) await notePushGone(db, id);
    throw new Refusal(
      isGone ? 'recipient' : 'service',
      `The push service ${host} answered ${status}`,
      status,
      retryAfterMs(response, db.now),
    );
  }
}
