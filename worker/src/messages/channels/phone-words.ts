import { dayIn } from '#domain/days';
import type { Language } from '#domain/language';
import { payloadOf } from '#domain/messages/buttons';
import type { TextChannel } from '#domain/messages/channels';
import { shortPath } from '#domain/messages/short-link';
import { fitForSms } from '#domain/messages/templates/sms-blank';
import { type Blanks, type Template, wordTemplate } from '#domain/messages/templates/template';
import { templateOf } from '#domain/messages/templates/templates';
import { inLanguage } from '#platform/language';
import type { Platform } from '#platform/platform';
import { putOnPhone } from '#core/messages/delivery/demo-inbox';
import { headline } from '#core/messages/letters/write-letter';
import { type Message, Refusal } from './sender.js';

/** Meta allows 1,024 characters in a template's whole text. */
const LONGEST_WHATSAPP_BLANK = 700;

export interface PhoneWords {
  text: string;
  blanks: Blanks;
  buttons: { label: string; payload: string }[];
}

export function templateFor({ notice }: Message, channel: TextChannel): Template {
  const template = templateOf(notice, channel);
  if (!template) throw new Refusal('message', `No ${channel} text exists for ${notice.type}`);
  return template;
}

export function wordForPhone(
  { db, config }: Platform,
  message: Message,
  channel: TextChannel,
  language: Language,
): PhoneWords {
  const { id, notice, letter } = message;
  const template = templateFor(message, channel);
  return inLanguage(language, () => {
    const given: Partial<Blanks> = {
      headline: headline(notice),
      ...template.fill(notice, { channel, today: dayIn(db.now, 'Asia/Kolkata') }),
      ...letter.blanks,
    };
    const fit = channel === 'sms' ? fitForSms : fitForWhatsApp;
    const words = wordTemplate(template, channel, (blank) =>
      blank === 'link'
        ? config.publicUrl + shortPath(letter.action?.path ?? '/')
        : fit(given[blank] ?? ''),
    );
    const buttons = (channel === 'whatsapp' ? (template.buttons?.() ?? []) : []).map(
      ({ label, answer }) => ({ label, payload: payloadOf(id, answer) }),
    );
    return { ...words, buttons };
  });
}

/** Meta refuses a value that is empty, or holds a line break, a tab or a run of spaces. */
function fitForWhatsApp(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim() || '-';
  if (line.length <= LONGEST_WHATSAPP_BLANK) return line;
  return `${line.slice(0, LONGEST_WHATSAPP_BLANK - 1).toWellFormed()}…`;
}

export function pretendToSend(
  { db }: Platform,
  channel: TextChannel,
  { address: to }: Message,
  { text, buttons }: Pick<PhoneWords, 'text' | 'buttons'>,
): Promise<string> {
  return putOnPhone(db, { channel, to, text, buttons });
}
