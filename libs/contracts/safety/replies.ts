import { z } from 'zod';
import { ISSUE_KINDS } from '#domain/issue-kinds';
import { t } from '#domain/language';
import { day, instant, line } from '../fields.js';
import { answer, causes, checking, dispute, held } from './issues.js';

const replyPage = z.object({
  studentName: z.string(),
  className: z.string(),
  date: day,
  kind: z.enum(ISSUE_KINDS),
  causes,
  description: z.string(),
  accountedFor: z.boolean(),
  held,
  checking,
  dispute,
  answers: z.array(answer).describe("The guardian's replies that make sense now"),
  school: z.object({ name: z.string(), phone: z.string(), timeZone: z.string() }),
  timeline: z.array(z.object({ at: instant, text: z.string() })),
  whatsappOffer: z
    .string()
    .nullable()
    .describe("The last four digits of the guardian's mobile, if it may agree to WhatsApp here"),
});
export type ReplyPage = z.output<typeof replyPage>;

const token = line(200);

export const replyRoutes = {
  'POST /reply-links/view': {
    summary: "The issue that a message's link names. Needs no account, and changes nothing",
    body: z.object({ token }),
    reply: replyPage,
  },
  'POST /reply-links/whatsapp': {
    summary: 'Agree to WhatsApp for the mobile that `whatsappOffer` names',
    body: z.object({ token }),
    reply: replyPage,
  },
  'POST /reply-links/answer': {
    summary: "A guardian's reply through that link, which works for 24 hours",
    body: z.object({
      token,
      answer: answer.exclude(['found', 'not-here'], t('must be at-home or left-for-school')),
    }),
    reply: replyPage,
  },
} as const;
