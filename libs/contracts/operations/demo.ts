import { z } from 'zod';
import { KEYS, PHONE_CHANNELS, PHONE_STATES } from '#domain/messages/pretend-phone';
import { STAFF_ROLES } from '#domain/roles';
import { id, instant, line, message, oneOf, pageOf, pageQuery, phone, search } from '../fields.js';
import { MESSAGES } from '../specified-texts.js';

const demoAccount = z.object({ email: z.string(), password: z.string() });

const site = z.object({
  supportEmail: z.string().nullable(),
  monthlyPrice: z.number().nullable().describe('In rupees; null until the operator sets one'),
  codes: z
    .object({
      sms: z
        .boolean()
        .describe('False if a code reaches only numbers that have opted in to WhatsApp'),
      offersWhatsApp: z.boolean(),
    })
    .nullable()
    .describe('Null if there is no sign-in by mobile'),
  resetPasswordMinimum: z.number(),
  demo: z
    .object({
      parent: demoAccount,
      school: demoAccount,
      teacher: demoAccount,
      guard: demoAccount,
      attendant: demoAccount,
      admin: demoAccount,
      childName: z.string(),
      className: z.string(),
      classId: id,
      inboxUrl: z.string().nullable().describe("Null when mail goes to the operator's own server"),
    })
    .nullable(),
});
export type Site = z.output<typeof site>;

const mail = z.object({
  id,
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  at: instant,
});
export type InboxMailView = z.output<typeof mail>;

const phoneMessage = mail.extend({
  channel: z.enum(PHONE_CHANNELS),
  text: z.string().describe('For a call, the words that have been spoken so far'),
  isFromPhone: z.boolean().describe("Written by the phone's holder"),
  state: z.enum(PHONE_STATES),
  buttons: z.array(z.string()).describe('The labels of its WhatsApp buttons'),
  turns: z
    .array(
      z.union([
        z.object({ said: z.string(), language: z.string() }),
        z.object({ pressed: z.string() }),
      ]),
    )
    .describe('What a call said, and the keys that were pressed, in order'),
});
export type PhoneMessage = z.output<typeof phoneMessage>;

const holder = z.object({
  name: z.string().nullable().describe('Null if no account or contact has the number or address'),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  roles: z.array(z.enum(STAFF_ROLES)),
  pupils: z.array(z.string()).describe('The names of those whose contact this is'),
  lastAt: instant.nullable().describe('Of the newest message'),
  unread: z.number(),
  isRinging: z.boolean(),
});
export type Holder = z.output<typeof holder>;

const callAction = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['answer', 'decline', 'hang-up']) }),
  z.object({ action: z.literal('press'), key: z.enum(KEYS, oneOf(KEYS)) }),
]);
export type CallAction = z.output<typeof callAction>;

const ONLY = 'Demo mode with the private inbox only:';

export const demoRoutes = {
  'GET /site': { summary: 'What the web app needs before anyone signs in', reply: site },
  'GET /site/terms': {
    summary: "The operator's terms of use, as plain text",
    reply: z.object({ text: z.string().nullable() }),
  },
  'GET /demo/mail': {
    summary: `${ONLY} mail and SMS, newest first`,
    query: pageQuery.extend({ to: line(254).toLowerCase().optional() }),
    reply: pageOf(mail),
  },
  'GET /demo/messages': {
    summary: `${ONLY} what went to a number or an address, on any channel, newest first`,
    query: pageQuery.extend({
      to: line(300)
        .toLowerCase()
        .optional()
        .describe('Ten digits, an address, or both with a comma'),
    }),
    reply: pageOf(phoneMessage),
  },
  'GET /demo/phones': {
    summary: `${ONLY} the demo's own people, and then whoever was written to, latest first`,
    query: pageQuery.extend({ search }),
    reply: pageOf(holder),
  },
  'GET /demo/phone': {
    summary: `${ONLY} whose number or address this is`,
    query: z.object({ to: line(254).toLowerCase() }),
    reply: holder,
  },
  'POST /demo/read': {
    summary: `${ONLY} open messages. WhatsApp's webhook is told that they were read`,
    body: z.object({ ids: z.array(id).max(500) }),
    reply: message,
  },
  'POST /demo/messages/:id/button': {
    summary: `${ONLY} press a WhatsApp message's button, through the webhook`,
    body: z.object({ index: z.int().min(0).describe('From 0') }),
    reply: message,
  },
  'POST /demo/whatsapp': {
    summary: `${ONLY} write to Haazir on WhatsApp, through the webhook`,
    body: z.object({ from: phone(MESSAGES.phoneDigits, MESSAGES.phoneDigits), text: line(1000) }),
    reply: message,
  },
  'POST /demo/calls/:id': {
    summary: `${ONLY} answer, decline or end a call, or press a key, through the webhooks`,
    body: callAction,
    reply: message,
  },
  'POST /demo/reset-today': {
    summary: "Demo mode only: take back today's marks, sightings and issues in the demo school",
    reply: message,
  },
  'POST /demo/after-lunch': {
    summary: "Demo mode only: reset today, and mark the demo child's class present",
    reply: z.object({ rollCallId: id }),
  },
} as const;
