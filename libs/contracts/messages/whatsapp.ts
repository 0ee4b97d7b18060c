import { z } from 'zod';
import { OPT_IN_STANDINGS, OPT_IN_WAYS } from '#domain/messages/channels';
import { id, instant, message, pageOf, pageQuery, search } from '../fields.js';

const consent = z.object({
  contactId: id,
  name: z.string().nullable(),
  phone: z.string(),
  studentId: id,
  studentName: z.string(),
  className: z.string(),
  standing: z
    .enum([...OPT_IN_STANDINGS, 'unticked'])
    .describe('`stopped`: STOP was sent from the phone. `unticked`: in their own account'),
  how: z.enum(OPT_IN_WAYS).nullable(),
  at: instant.nullable().describe('When they agreed, or stopped'),
  recordedBy: z.string().nullable().describe("Who of this school's office recorded it"),
  canWithdraw: z.boolean().describe('It was given to this school'),
});
export type WhatsAppConsent = z.output<typeof consent>;

const counts = z.object({ whatsapp: z.number(), sms: z.number(), voice: z.number() });
const paidMessages = z.object({
  id,
  name: z.string(),
  cap: z.number().nullable().describe('Null while the default holds'),
  defaultCap: z.number(),
  used: z.number().describe("Of today's cap. Alerts, all-clears, releases and codes use none"),
  heldBack: z.number().describe('By the cap, today'),
  today: counts,
  month: counts.describe('The last 30 days'),
});
export type PaidMessages = z.output<typeof paidMessages>;

export const whatsappRoutes = {
  'GET /whatsapp-consents': {
    summary: "Whether each pupil's contacts with a mobile have agreed to WhatsApp",
    query: pageQuery,
    reply: pageOf(consent).extend({ whatsappIsOn: z.boolean() }),
  },
  'POST /whatsapp-consents': {
    summary: 'Record that these contacts agreed on paper, or take that back. A STOP stands',
    body: z.object({ contactIds: z.array(id).min(1).max(5000), agreed: z.boolean() }),
    reply: z.object({
      changed: z.number().describe('Numbers'),
      stopped: z.number().describe('Numbers that have sent STOP, and stay off'),
    }),
  },
  'GET /admin/paid-messages': {
    summary: "Each school's paid messages and daily cap, the busiest first",
    query: pageQuery.extend({ q: search }),
    reply: pageOf(paidMessages),
  },
  'PUT /admin/schools/:id/message-cap': {
    summary: "Set a school's daily cap on paid messages. Null restores the default",
    body: z.object({ cap: z.int().min(0).max(1_000_000).nullable() }),
    reply: message,
  },
} as const;
