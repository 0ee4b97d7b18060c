import { z } from 'zod';
import { day, email, id, instant, line, pageOf, pageQuery, paragraphs } from '../fields.js';
import { MESSAGES } from '../specified-texts.js';

const referral = z.object({
  id,
  schoolName: z.string(),
  schoolEmail: z.string(),
  status: z.enum(['pending', 'joined']),
  sentAt: instant,
  joinedAt: instant.nullable(),
});
export type ReferralView = z.output<typeof referral>;

const plan = z.object({
  freeUntil: day.describe('The last day of the three free months'),
  free: z.boolean(),
  listPrice: z.number().nullable().describe('Rupees a month; null until the operator sets one'),
  discountPercent: z.number(),
  monthlyPrice: z.number().nullable().describe('After the discount'),
});
export type Plan = z.output<typeof plan>;

export const referralRoutes = {
  'GET /school/plan': { summary: "The school's subscription. No payment is taken", reply: plan },
  'GET /referrals': {
    summary: "The school's referrals, newest first",
    query: pageQuery,
    reply: pageOf(referral),
  },
  'POST /referrals': {
    summary: 'Mail another school an invitation to sign up',
    status: 201,
    body: z.object({
      schoolName: line(150, MESSAGES.referralFields),
      schoolEmail: email(MESSAGES.referralFields),
      message: paragraphs.nullish(),
    }),
    reply: referral,
  },
} as const;
