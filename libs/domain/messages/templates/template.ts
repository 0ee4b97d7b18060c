import type { TextChannel } from '../channels.js';
import type { Notice } from '../notices.js';

export type Blanks<Name extends string = string> = Record<Name, string>;

export interface Button {
  /** What `answerFromPhone` is given when it is pressed. */
  answer: string;
  /** At most 25 characters, in any language. */
  label: string;
}

/**
 * The form that a message has on WhatsApp and by SMS, both of which pass only registered texts.
 * The senders, `haazir templates` and `haazir doctor` all work from it.
 *
 * Word the texts with `t`. Neither may begin or end with a blank. Two blanks are filled for you:
 * `link` is where the letter's button leads, and `headline` is the letter's subject.
 */
export interface Template<Name extends string = string> {
  /** `all-clear` is `haazir_all_clear` at Meta, and has the setting `SMS_TEMPLATE_ALL_CLEAR`. */
  name: string;
  /** Its blanks for that notice, or null if it is not this template's. The first that fits is used. */
  fill(
    notice: Notice,
    to: { channel: TextChannel; today: string },
  ): Partial<Blanks<NoInfer<Name>>> | null;
  /** Every blank but `link` and `headline`. Meta asks for examples. */
  example: Blanks<Name>;
  whatsapp?(blanks: Blanks<NoInfer<Name> | 'link' | 'headline'>): string;
  /** Each blank but `link` loses its punctuation, and is cut to 30 characters. */
  sms?(blanks: Blanks<NoInfer<Name> | 'link' | 'headline'>): string;
  /** WhatsApp's quick replies. */
  buttons?(): Button[];
  /** Meta words an authentication template itself, from the blank `code`. */
  isAuthentication?: boolean;
  /** It is stale after this, here and at Meta. From 30 to 43,200, or to 900 for authentication. */
  lifeSeconds: number;
  /** How long WhatsApp has to deliver it before the SMS goes, if not five minutes. */
  patienceSeconds?: number;
  /** A school's daily cap never holds it back. */
  isUncapped?: boolean;
  /** It needs registering only in the staff's languages. */
  isForStaff?: boolean;
  /** Only for someone who has no email address. */
  isInPlaceOfMail?: boolean;
}

export const HOUR_SECONDS = 3600;

/** Lets the compiler check the texts' blanks against `example`. */
export function template<Name extends string>(declared: Template<Name>): Template {
  return declared;
}

export function nameAtMeta({ name }: Template): string {
  return `haazir_${name.replaceAll('-', '_')}`;
}

export function smsSettingOf({ name }: Template): `SMS_TEMPLATE_${string}` {
  return `SMS_TEMPLATE_${name.replaceAll('-', '_').toUpperCase()}`;
}

/** The text in the current language, with each blank as `write` gives it, and the blanks that it has. */
export function wordTemplate(
  template: Template,
  channel: TextChannel,
  write: (blank: string) => string,
): { text: string; blanks: Blanks } {
  const names = [...Object.keys(template.example), 'link', 'headline'];
  const word = (fill: (blank: string) => string): string =>
    template[channel]?.(Object.fromEntries(names.map((name) => [name, fill(name)]))) ?? '';
  const marked = word((name) => `##${name}##`);
  const used = names.filter((name) => marked.includes(`##${name}##`));
  return { text: word(write), blanks: Object.fromEntries(used.map((name) => [name, write(name)])) };
}
