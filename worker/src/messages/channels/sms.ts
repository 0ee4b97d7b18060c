import { z } from 'zod';
import { type SmsTemplate, smsTemplateOf } from '#domain/messages/channels';
import { dayIn } from '#domain/days';
import { shortPath } from '#domain/messages/short-link';
import type { Config } from '#platform/config';
import { inLanguage } from '#platform/language';
import type { Platform } from '#platform/platform';
import { keepInInbox } from '#core/messages/delivery/demo-inbox';
import {
  type Message,
  PROVIDER_PATIENCE_MS,
  Refusal,
  retryAfterMs,
  type Sender,
} from './sender.js';
import { SMS_TEXTS, smsWords } from './sms-texts.js';

type Msg91 = Exclude<Config['sms'], 'inbox' | null>;
type Variables = Record<string, string>;

const answer = z.object({
  type: z.string(),
  message: z.string().catch(''),
  code: z.union([z.string(), z.number()]).optional().catch(undefined),
});
/** MSG91's code and words for a bad number. Everything else is about our account or request. */
const BAD_NUMBER = /^202$|invalid (mobile|phone|number)|(mobile|number)\b.* (invalid|not valid)/i;

/** MSG91's template API, or the demo's inbox. */
export class Texter implements Sender {
  constructor(
    private readonly platform: Platform,
    private readonly patienceMs = PROVIDER_PATIENCE_MS,
  ) {}

  async send({ address, notice, letter }: Message): Promise<void> {
    const { db, config } = this.platform;
    const { sms, publicUrl } = config;
    const template = smsTemplateOf(notice);
    if (!sms) throw new Refusal('service', 'MSG91_AUTH_KEY is not set for the worker');
    if (!template) throw new Refusal('message', `No SMS text exists for ${notice.type}`);

    const path = letter.action?.path ?? '/';
    const variables: Variables = inLanguage('en', () =>
      smsWords(notice, dayIn(db.now, 'Asia/Kolkata')),
    );
    if (SMS_TEXTS[template].includes('##link##')) variables.link = publicUrl + shortPath(path);
    if (sms === 'inbox') return this.keep(address, SMS_TEXTS[template], variables);
    await this.post(sms, template, address, variables);
  }

  private async keep(recipient: string, template: string, variables: Variables): Promise<void> {
    const text = template.replace(/##(\w+)##/g, (_, name: string) => variables[name] ?? '');
    const subject = `SMS: ${text.split(/\. (Answer at|See|Ring) /)[0] ?? ''}`;
    await keepInInbox(this.platform.db, { recipient, subject, text, html: '' });
  }

  private async post(
    { url, authKey, templates }: Msg91,
    template: SmsTemplate,
    number: string,
    variables: Variables,
  ): Promise<void> {
    const response = await fetch(url, {
      method: 'POST',
      headers: { authkey: authKey, 'content-type': 'application/json', accept: 'application/json' },
      body: JSON.stringify({
        template_id: templates[template],
        // MSG91's own short links are not the ones that were registered.
        short_url: '0',
        realTimeResponse: '1',
        ...(/\P{ASCII}/u.test(Object.values(variables).join()) && { unicode: 1 }),
        recipients: [{ mobiles: `91${number}`, ...variables }],
      }),
      redirect: 'error',
      signal: AbortSignal.timeout(this.patienceMs),
    });
    // An error may come with status 200, so the body decides.
    const said = answer.safeParse(await response.json().catch(() => null)).data;
    if (response.ok && said?.type === 'success') return;

    const { status } = response;
    const reasons = [said?.code, said?.message].filter(Boolean).map(String);
    // The words are logged, and may quote the number.
    throw new Refusal(
      reasons.some((reason) => BAD_NUMBER.test(reason)) ? 'recipient' : 'service',
      [`MSG91 answered ${status}`, ...reasons].join(': ').replace(/\d{10,}/g, '…'),
      said?.code ?? status,
      retryAfterMs(response, this.platform.db.now),
    );
  }
}
