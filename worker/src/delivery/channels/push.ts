import { generateRequestDetails } from 'web-push';
import { PushSubscription } from '#platform/entities/accounts';
import type { Platform } from '#platform/platform';
import { pushKeys } from '#core/messages/push-keys';
import { type Message, type Outcome, PROVIDER_PATIENCE_MS, type Sender } from './sender.js';

/** A phone that is off keeps its alert this long. */
const LIFE_SECONDS = 6 * 3600;
/** The subscription has lapsed, or was withdrawn (RFC 8030). */
const GONE = [404, 410];

export class Pusher implements Sender {
  constructor(
    private readonly platform: Platform,
    private readonly patienceMs = PROVIDER_PATIENCE_MS,
  ) {}

  async send({ address: id, topic, notice, subject, letter }: Message): Promise<Outcome> {
    const { db, config } = this.platform;
    const device = await db.em.findOne(PushSubscription, id);
    if (!device) return 'refused';

    const payload = {
      title: subject.slice(0, 200),
      // A push holds 4 kB, and Indian scripts take three bytes a letter.
      body: letter.paragraphs[0]?.slice(0, 600),
      url: letter.action?.path ?? '/',
      tag: topic,
      urgent: letter.tone === 'urgent',
    };
    const contact = config.supportEmail
      ? `mailto:${config.supportEmail}`
      : config.publicUrl.replace(/^http:/, 'https:');
    const { endpoint, headers, body } = generateRequestDetails(
      { endpoint: device.endpoint, keys: device },
      JSON.stringify(payload),
      {
        vapidDetails: {
          subject: contact.replace('//localhost', '//haazir.invalid'),
          ...(await pushKeys(db)),
        },
        TTL: LIFE_SECONDS,
        urgency: notice.type === 'reminder' || notice.type === 'arrival' ? 'normal' : 'high',
      },
    );
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body,
      redirect: 'error',
      signal: AbortSignal.timeout(this.patienceMs),
    });
    await response.body?.cancel();

    if (response.ok) return 'sent';
    if (GONE.includes(response.status)) await db.em.nativeDelete(PushSubscription, id);
    if (response.status < 500 && response.status !== 429) return 'refused';
    throw new Error(`The push service answered ${response.status}`);
  }
}
