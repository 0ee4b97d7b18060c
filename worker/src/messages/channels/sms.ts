import { z } from 'zod';
import { language } from '#domain/language';
import { type Blanks, smsSettingOf } from '#domain/messages/templates/template';
import type { Msg91 } from '#platform/paid-channels';
import type { Platform } from '#platform/platform';
import { pretendToSend, templateFor, wordForPhone } from './phone-words.js';
import {
  type Message,
  PROVIDER_PATIENCE_MS,
  Refusal,
  retryAfterMs,
  type Sender,
} from './sender.js';

const answer = z.object({
  type: z.string(),
  message: z.string().catch(''),
  code: z.union([z.string(), z.number()]).optional().catch(undefined),
});
/** MSG91's code and words for a bad number. Everything else is about our account or request. */
const BAD_NUMBER = /^202$|invalid (mobile|phone|number)|(mobile|number)\b.* (invalid|not valid)/i;

/** MSG91's template API, or the demo's pretend phone. */
export class Texter implements Sender {
  constructor(
    private readonly platform: Platform,
    private readonly patienceMs = PROVIDER_PATIENCE_MS,
  ) {}

  async send(message: Message): Promise<string | undefined> {
    const { platform } = this;
    const { sms } = platform.config;
    if (!sms) throw new Refusal('service', 'MSG91_AUTH_KEY is not set for the worker');
    if (sms === 'inbox') {
      const words = wordForPhone(platform, message, 'sms', language());
      return pretendToSend(platform, 'sms', message, words);
    }
    const template = templateFor(message, 'sms');
    const ids = sms.templates[template.name] ?? {};
    const registered = ids[language()] ? language() : 'en';
    const id = ids[registered];
    if (!id) throw new Refusal('service', `${smsSettingOf(template)} is not set for the worker`);
    const { blanks, text } = wordForPhone(platform, message, 'sms', registered);
    return this.post(sms, id, message.address, blanks, /\P{ASCII}/u.test(text));
  }

  private async post(
    { url, authKey }: Msg91,
    templateId: string,
    number: string,
    variables: Blanks,
    isUnicode: boolean,
  ): Promise<string | undefined> {
    const response = await fetch(url, {
      method: 'POST',
      headers: { authkey: authKey, 'content-type': 'application/json', accept: 'application/json' },
      body: JSON.stringify({
        template_id: templateId,
        // MSG91's own short links are not the ones that were registered.
        short_url: '0',
        realTimeResponse: '1',
        ...(isUnicode && { unicode: 1 }),
        recipients: [{ mobiles: `91${number}`, ...variables }],
      }),
      redirect: 'error',
      signal: AbortSignal.timeout(this.patienceMs),
    });
    // An error may come with status 200, so the body decides.
    const said = answer.safeParse(await response.json().catch(() => null)).data;
    // On success, `message` is the request's id.
    if (response.ok && said?.type === 'success') return said.message || undefined;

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
