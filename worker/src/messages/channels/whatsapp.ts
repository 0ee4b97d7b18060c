import { z } from 'zod';
import { type Language, language } from '#domain/language';
import { nameAtMeta } from '#domain/messages/templates/template';
import { readWhatsAppError } from '#domain/messages/whatsapp-errors';
import type { CloudApi } from '#platform/paid-channels';
import type { Platform } from '#platform/platform';
import { pretendToSend, templateFor, wordForPhone } from './phone-words.js';
import {
  type Message,
  PROVIDER_PATIENCE_MS,
  Refusal,
  retryAfterMs,
  type Sender,
} from './sender.js';

const taken = z.object({ messages: z.tuple([z.object({ id: z.string() })], z.unknown()) });
const refused = z.object({ error: z.object({ code: z.number(), message: z.string().catch('') }) });
/** The template does not exist in that language, or is paused or disabled in it. */
const NOT_IN_LANGUAGE = [132001, 132015, 132016];

/** Meta's Cloud API, or the demo's pretend phone. */
export class WhatsAppSender implements Sender {
  constructor(
    private readonly platform: Platform,
    private readonly patienceMs = PROVIDER_PATIENCE_MS,
  ) {}

  async send(message: Message): Promise<string> {
    const { platform } = this;
    const { whatsapp } = platform.config;
    const { address, notice } = message;
    if (!whatsapp) throw new Refusal('service', 'WHATSAPP_TOKEN is not set for the worker');
    // For a day after someone writes to us, an answer needs no template.
    if (notice.type === 'phone-reply') {
      const { text } = notice;
      if (whatsapp === 'inbox')
        return pretendToSend(platform, 'whatsapp', message, { text, buttons: [] });
      return this.post(whatsapp, address, { type: 'text', text: { body: text } });
    }
    if (whatsapp === 'inbox') {
      const words = wordForPhone(platform, message, 'whatsapp', language());
      return pretendToSend(platform, 'whatsapp', message, words);
    }
    try {
      return await this.post(whatsapp, address, this.asTemplate(message, language()));
    } catch (error) {
      const isUnregistered =
        error instanceof Refusal && NOT_IN_LANGUAGE.includes(Number(error.code));
      if (!isUnregistered || language() === 'en') throw error;
      return this.post(whatsapp, address, this.asTemplate(message, 'en'));
    }
  }

  private asTemplate(message: Message, code: Language): object {
    const template = templateFor(message, 'whatsapp');
    const { blanks, buttons } = wordForPhone(this.platform, message, 'whatsapp', code);
    const secret = [{ type: 'text', text: blanks.code }];
    const named = Object.entries(blanks).map(([name, text]) => ({
      type: 'text',
      parameter_name: name,
      text,
    }));
    const components = template.isAuthentication
      ? [
          { type: 'body', parameters: secret },
          { type: 'button', sub_type: 'url', index: '0', parameters: secret },
        ]
      : [
          { type: 'body', parameters: named },
          ...buttons.map(({ payload }, index) => ({
            type: 'button',
            sub_type: 'quick_reply',
            index: String(index),
            parameters: [{ type: 'payload', payload }],
          })),
        ];
    const name = nameAtMeta(template);
    return { type: 'template', template: { name, language: { code }, components } };
  }

  private async post(api: CloudApi, number: string, content: object): Promise<string> {
    const response = await fetch(`${api.url}/${api.phoneNumberId}/messages`, {
      method: 'POST',
      headers: { authorization: `Bearer ${api.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ messaging_product: 'whatsapp', to: `+91${number}`, ...content }),
      redirect: 'error',
      signal: AbortSignal.timeout(this.patienceMs),
    });
    const body: unknown = await response.json().catch(() => null);
    const id = taken.safeParse(body).data?.messages[0].id;
    if (response.ok && id) return id;

    const { code = response.status, message = '' } = refused.safeParse(body).data?.error ?? {};
    const { blame, hindrance, words } = readWhatsAppError(code, message);
    const waitMs = retryAfterMs(response, this.platform.db.now);
    throw new Refusal(blame, words, code, waitMs, hindrance);
  }
}
