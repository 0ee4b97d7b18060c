import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { PaidChannel, TextChannel } from '#domain/messages/channels';
import { smsSettingOf } from '#domain/messages/templates/template';
import { TEMPLATES } from '#domain/messages/templates/templates';

const GRAPH_URL = 'https://graph.facebook.com/v25.0';
/** MSG91 cannot be switched on without these. Any other template may be left out. */
const NEEDED_BY_SMS = ['missing', 'unexplained', 'all-clear', 'closed', 'open', 'test'];

const formsOn = (channel: TextChannel) => TEMPLATES.filter((each) => channel in each);
const namesOn = (channel: TextChannel): string[] => formsOn(channel).map(({ name }) => name);
const listOf = (text: string): string[] => text.split(',').map((each) => each.trim());
const metaId = z.string().regex(/^\d+$/, "must be the id from Meta's dashboard, in digits");

/** `abc,hi:def` is the English template's id, and then each other language's. */
const smsIds = z
  .string()
  .regex(
    /^[^\s,:]+(, ?[a-z]{2}:[^\s,:]+)*$/,
    "must be MSG91's id for the English text, and then perhaps other languages', as in abc,hi:def",
  )
  .optional();

const named = {
  MSG91_WEBHOOK_SECRET: z
    .string()
    .regex(/^[\w-]{32,100}$/, 'must be 32 to 100 letters and digits; try `openssl rand -hex 32`')
    .optional(),
  WHATSAPP_TOKEN: z.string().optional(),
  WHATSAPP_PHONE_NUMBER_ID: metaId.optional(),
  WHATSAPP_ACCOUNT_ID: metaId.optional(),
  WHATSAPP_APP_SECRET: z.string().optional(),
  WHATSAPP_VERIFY_TOKEN: z.string().optional(),
  WHATSAPP_TEMPLATES: z
    .string()
    .refine(
      (names) => listOf(names).every((name) => namesOn('whatsapp').includes(name)),
      `must be a list from ${namesOn('whatsapp').join(',')}`,
    )
    .optional(),
  WHATSAPP_URL: z.url({ protocol: /^https?$/, error: 'must be a URL' }).default(GRAPH_URL),
};

export const paidChannelSettings = {
  ...Object.fromEntries(formsOn('sms').map((each) => [smsSettingOf(each), smsIds])),
  ...named,
};

type Env = z.output<z.ZodObject<typeof named>> & {
  MSG91_AUTH_KEY?: string;
  MSG91_URL: string;
  PRIVATE_INBOX: boolean;
};

const smsSetting = (env: object, name: string): string | undefined =>
  (env as Partial<Record<string, string>>)[name];

/** Each setting that is missing from a channel's set-up, with what to say about it. */
export function paidChannelFaults(env: Env): [setting: string, message: string][] {
  const sms = formsOn('sms')
    .filter(({ name }) => env.MSG91_AUTH_KEY && NEEDED_BY_SMS.includes(name))
    .map(smsSettingOf)
    .filter((name) => !smsSetting(env, name));
  const whatsapp = (
    [
      'WHATSAPP_PHONE_NUMBER_ID',
      'WHATSAPP_ACCOUNT_ID',
      'WHATSAPP_APP_SECRET',
      'WHATSAPP_VERIFY_TOKEN',
    ] as const
  ).filter((name) => env.WHATSAPP_TOKEN && !env[name]);
  const say = (names: string[], message: string) =>
    names.map((name): [string, string] => [name, message]);
  return [
    ...say(sms, 'is required with MSG91_AUTH_KEY. Register its text, which is in docs/sms.md'),
    ...say(whatsapp, 'is required with WHATSAPP_TOKEN. See docs/whatsapp.md'),
  ];
}

export interface Msg91 {
  url: string;
  authKey: string;
  /** MSG91's ids, by the template's name and then by language. */
  templates: Partial<Record<string, Partial<Record<string, string>>>>;
}

export interface CloudApi {
  url: string;
  token: string;
  phoneNumberId: string;
  accountId: string;
}

/** What can be sent by the channels that cost money. Mail and push are always on. */
export interface PaidChannels extends Record<PaidChannel, boolean> {
  /** The names of the templates that each channel may use. None if it is off. */
  templates: Record<TextChannel, string[]>;
  /** Without MSG91's webhook no SMS is ever reported delivered, so one that was sent has to count. */
  smsReports: boolean;
}

interface PaidChannelConfig {
  sms: Msg91 | 'inbox' | null;
  whatsapp: CloudApi | 'inbox' | null;
  /** A webhook without its secret answers 404. */
  webhookSecrets: { whatsapp?: string; whatsappVerifyToken?: string; msg91?: string };
  paid: PaidChannels;
}

/** The private inbox promises that nothing leaves the machine, so it takes every channel. */
export function paidChannelConfig(env: Env, secret: string, voice: boolean): PaidChannelConfig {
  if (env.PRIVATE_INBOX) {
    const derive = (use: string): string => createHmac('sha256', secret).update(use).digest('hex');
    const templates = { whatsapp: namesOn('whatsapp'), sms: namesOn('sms') };
    return {
      sms: 'inbox',
      whatsapp: 'inbox',
      webhookSecrets: { whatsapp: derive('whatsapp'), msg91: derive('msg91') },
      paid: { whatsapp: true, sms: true, voice: true, templates, smsReports: true },
    };
  }
  const [sms, whatsapp] = [msg91Of(env), cloudApiOf(env)];
  const chosen = env.WHATSAPP_TEMPLATES ? listOf(env.WHATSAPP_TEMPLATES) : namesOn('whatsapp');
  return {
    sms,
    whatsapp,
    webhookSecrets: {
      whatsapp: whatsapp ? env.WHATSAPP_APP_SECRET : undefined,
      whatsappVerifyToken: whatsapp ? env.WHATSAPP_VERIFY_TOKEN : undefined,
      msg91: env.MSG91_WEBHOOK_SECRET,
    },
    paid: {
      whatsapp: whatsapp !== null,
      sms: sms !== null,
      voice,
      templates: { whatsapp: whatsapp ? chosen : [], sms: Object.keys(sms?.templates ?? {}) },
      smsReports: Boolean(env.MSG91_WEBHOOK_SECRET),
    },
  };
}

function msg91Of(env: Env): Msg91 | null {
  if (!env.MSG91_AUTH_KEY) return null;
  const templates: Msg91['templates'] = {};
  for (const each of formsOn('sms')) {
    const ids = smsSetting(env, smsSettingOf(each));
    if (!ids) continue;
    const byLanguage = listOf(`en:${ids}`).map((id) => [id.slice(0, 2), id.slice(3)] as const);
    templates[each.name] = Object.fromEntries(byLanguage);
  }
  return { url: env.MSG91_URL, authKey: env.MSG91_AUTH_KEY, templates };
}

function cloudApiOf(env: Env): CloudApi | null {
  const { WHATSAPP_TOKEN: token, WHATSAPP_URL: url } = env;
  const { WHATSAPP_PHONE_NUMBER_ID: phoneNumberId, WHATSAPP_ACCOUNT_ID: accountId } = env;
  return token && phoneNumberId && accountId ? { url, token, phoneNumberId, accountId } : null;
}
