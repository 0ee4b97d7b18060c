import { z } from 'zod';
import { OPT_IN_STANDINGS, TICKED_CHANNELS } from '#domain/messages/channels';
import { CALL_STATUSES } from '#domain/messages/calls';
import { t } from '#domain/language';
import { MAILINGS } from '#domain/messages/mailings';
import { line } from '../fields.js';

const choices = z.object({
  mail: z.boolean(),
  whatsapp: z
    .boolean()
    .describe("To set it records the caller's agreement for each of `optIns`, but undoes no STOP"),
  sms: z.boolean(),
  push: z.boolean(),
  reminder: z.boolean().describe('Parents: half an hour before the bell, if they have not marked'),
  question: z.boolean().describe('Parents: the same on WhatsApp, with buttons that mark the day'),
  arrival: z.boolean().describe('Parents: when the school marks the child in'),
  handovers: z.boolean().describe('Parents: each time the child is handed over'),
  progress: z.boolean().describe('Mail of the daily progress update'),
  closures: z.boolean().describe('Mail of holidays and closures'),
  notices: z.boolean().describe("Mail of the school's notices"),
  asked: z.boolean().describe('Set once the person has been asked for push and a mobile number'),
});

const alertSettings = choices.extend({
  smsIsOn: z.boolean().describe('False when the operator has no SMS provider'),
  whatsappIsOn: z.boolean().describe('False when the operator has not set it up'),
  optIns: z
    .array(z.object({ number: z.string(), standing: z.enum(OPT_IN_STANDINGS) }))
    .describe(
      "Whether each of `numbers` has agreed to WhatsApp, but for one that is neither verified nor a school's record",
    ),
  phone: z.string().nullable(),
  numbers: z
    .array(z.string())
    .describe("Every mobile that SMS goes to: the schools' records and the caller's own"),
  callNumbers: z
    .array(z.string())
    .describe('Every number that a call may go to, landlines too. Empty while calls are off'),
  onThisDevice: z.boolean().describe('Whether this sign-in has a push subscription that works'),
  devices: z.number().describe('Browsers that take pushes'),
  pushKey: z.string().describe('The `applicationServerKey` to subscribe with, in base64url'),
});
export type AlertSettings = z.output<typeof alertSettings>;

const subscription = z.object({ mailing: z.enum(MAILINGS), subscribed: z.boolean() });
export type Subscription = z.output<typeof subscription>;

const testCall = z.object({
  status: z.enum(CALL_STATUSES).describe('`dropped` if no call was made'),
});
export type TestCall = z.output<typeof testCall>;

const token = line(200);
const key = (length: number): z.ZodString =>
  z
    .string()
    .regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), t('must be the key that the browser gave'));

export const choiceRoutes = {
  'POST /unsubscribe-links/view': {
    summary:
      "The kind of optional mail that a mail's link names. Needs no account, and changes nothing",
    body: z.object({ token }),
    reply: subscription,
  },
  'POST /unsubscribe-links/choose': {
    summary: 'Stop that kind of mail to that address, or resume it',
    body: z.object({ token, subscribed: z.boolean() }),
    reply: subscription,
  },
  'GET /account/alerts': { summary: 'How the caller is alerted', reply: alertSettings },
  'PATCH /account/alerts': {
    summary: 'Change that. A missing child goes by every channel regardless',
    body: choices.partial().strict(),
    reply: alertSettings,
  },
  'PUT /account/push': {
    summary: "Store this browser's push subscription, for as long as this sign-in lasts",
    body: z.object({
      endpoint: z.url().max(2000),
      keys: z.object({ p256dh: key(87), auth: key(22) }),
      resuming: z
        .boolean()
        .optional()
        .describe(
          'True when nobody asked just now. A subscription that its service has reported gone is then not stored',
        ),
    }),
    reply: alertSettings,
  },
  'DELETE /account/push': {
    summary: "Forget this sign-in's push subscription",
    reply: alertSettings,
  },
  'POST /account/test-call': {
    summary: 'Ring the caller with a test, on one of their `callNumbers`',
    body: z.object({ phone: line(20).optional().describe('The first by default') }),
    reply: testCall,
  },
  'GET /account/test-call': { summary: 'How the latest test went', reply: testCall },
  'POST /account/test-alert': {
    summary: 'Send the caller a test by every channel that is ticked',
    reply: z.record(z.enum(TICKED_CHANNELS), z.enum(['queued', 'off', 'no-address'])),
  },
} as const;
