import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type SmsTemplate, smsTemplateOf } from '#domain/channels';
import { formatDay } from '#domain/days';
import { InboxMail } from '#platform/entities/messages';
import { inLanguage } from '#platform/language';
import type { Platform } from '#platform/platform';
import { type Message, type Outcome, PROVIDER_PATIENCE_MS, type Sender } from './sender.js';

/** The texts to register with the operators. They refuse a message that differs by a letter. */
const SMS_TEXTS: Record<SmsTemplate, string> = {
  missing:
    'Haazir: ##name## is not in class on ##day## and is not accounted for. Ring ##phone## now, or answer: ##link##',
  unexplained:
    'Haazir: ##name## is absent on ##day## with no word from home. Ring ##phone##, or answer: ##link##',
  'all-clear': 'Haazir: all clear. ##name## is accounted for on ##day##. Details: ##link##',
  test: 'Haazir: this is a test. A real alert would reach you here.',
};

const LONGEST_VARIABLE = 30;
const answer = z.object({ type: z.string() });

/** MSG91's template API, or the demo's inbox. */
export class Texter implements Sender {
  constructor(
    private readonly platform: Platform,
    private readonly patienceMs = PROVIDER_PATIENCE_MS,
  ) {}

  async send({ address, notice, letter }: Message): Promise<Outcome> {
    const { db, config } = this.platform;
    const { sms } = config;
    const template = smsTemplateOf(notice);
    if (!sms || !template) return 'refused';
    const variables: Record<string, string> =
      notice.type === 'alert' || notice.type === 'all-clear'
        ? {
            name: notice.pupil.slice(0, LONGEST_VARIABLE).toWellFormed(),
            // The registered templates are English.
            day: inLanguage('en', () => formatDay(notice.date)),
            phone: notice.schoolPhone,
            link: config.publicUrl + (letter.action?.path ?? ''),
          }
        : {};

    if (sms === 'inbox') {
      const text = SMS_TEXTS[template].replace(
        /##(\w+)##/g,
        (_, name: string) => variables[name] ?? '',
      );
      await db.em.insert(InboxMail, {
        id: randomUUID(),
        recipient: address,
        subject: `SMS: ${text.split(/\. (Ring|Details)/)[0] ?? ''}`,
        text,
        html: '',
        receivedAt: db.now,
      });
      return 'sent';
    }
    const response = await fetch(sms.url, {
      method: 'POST',
      headers: {
        authkey: sms.authKey,
        'content-type': 'application/json',
        accept: 'application/json',
      },
      body: JSON.stringify({
        template_id: sms.templates[template],
        recipients: [{ mobiles: `91${address}`, ...variables }],
      }),
      redirect: 'error',
      signal: AbortSignal.timeout(this.patienceMs),
    });
    // An error may come with status 200, so the body decides.
    const said = answer.safeParse(await response.json().catch(() => null)).data?.type;
    if (response.ok && said === 'success') return 'sent';
    if (said === 'error' && response.status < 500 && response.status !== 429) return 'refused';
    throw new Error(`MSG91 answered ${response.status}`);
  }
}
