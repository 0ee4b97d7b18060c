import { z } from 'zod';
import { PHONE_CHANNELS, PHONE_STATES } from '#domain/messages/pretend-phone';
import { id, instant, line, message, pageOf, pageQuery } from '../fields.js';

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

export const demoRoutes = {
  'GET /site': { summary: 'What the web app needs before anyone signs in', reply: site },
  'GET /site/terms': {
    summary: "The operator's terms of use, as plain text",
    reply: z.object({ text: z.string().nullable() }),
  },
  'GET /demo/mail': {
    summary: 'Demo mode with the private inbox only: mail, newest first',
    query: pageQuery.extend({ to: line(254).toLowerCase().optional() }),
    reply: pageOf(mail),
  },
  'GET /demo/messages': {
    summary:
      'Demo mode with the private inbox only: what went to a number or an address, newest first',
    query: pageQuery.extend({ to: line(254).toLowerCase().optional() }),
    reply: pageOf(phoneMessage),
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
