import { z } from 'zod';
import { t } from '#domain/language';
import { day, line, message } from '../fields.js';
import { confirmed } from '../problem.js';
import { MESSAGES } from '../specified-texts.js';
import { wantedRole } from './memberships.js';

/** Ten digits. Spaces, dashes and a leading +91 or 0 are dropped. */
export const mobileNumber = z
  .string(MESSAGES.phoneDigits)
  .max(30, MESSAGES.phoneDigits)
  .overwrite((typed) => typed.replace(/[\s-]/g, '').replace(/^(\+?91|0)(?=\d{10}$)/, ''))
  .regex(/^\d{10}$/, MESSAGES.phoneDigits);

const SIX_DIGITS = t('A code has six digits');
const code = z
  .string(SIX_DIGITS)
  .trim()
  .regex(/^\d{6}$/, SIX_DIGITS);
const password = z.string().max(200).optional();

const furtherProof = z.object({
  dateOfBirth: day.optional().describe("A linked child's, after a 401 with `birth-date-needed`"),
  password: password.describe(
    'After a 401 with `password-needed`. It also serves for `dateOfBirth`',
  ),
});
export type FurtherProof = z.output<typeof furtherProof>;

export const codeLogin = z.object({
  phone: mobileNumber,
  code,
  ...wantedRole.shape,
  ...furtherProof.shape,
  newPassword: password.describe(
    'After a 401 with `new-password-needed`, when joining an office by invitation',
  ),
  join: z
    .boolean()
    .optional()
    .describe(
      "After a 409 with `unconfirmed`: accept or decline the invitations to another school's staff",
    ),
  whatsapp: z
    .boolean()
    .optional()
    .describe('The person agrees to messages by WhatsApp at this number'),
  newOwner: z
    .boolean()
    .optional()
    .describe('Take the number off the account that has it, and start a new account'),
});
export type CodeLogin = z.output<typeof codeLogin>;

const ownPassword = password.describe('An account that has none needs reauthentication instead');

export const mobileRoutes = {
  'POST /auth/code': {
    summary: 'Send a six-digit code to sign in with; answers alike for every number',
    body: z.object({
      phone: mobileNumber,
      bySms: z.boolean().optional().describe('Even if the number has opted in to WhatsApp'),
    }),
    reply: message,
  },
  'POST /auth/proof': {
    summary: 'Add to a sign-in by code what another of its roles needs, before switching to it',
    body: furtherProof,
    reply: message,
  },
  'POST /account/reauthentication/code': {
    summary: 'Finish the reauthentication of an account with no email',
    body: z.object({ code }),
    reply: message,
  },
  'POST /account/mobile/code': {
    summary: 'Send a code to a number that the caller wants to sign in with',
    body: z.object({ phone: mobileNumber, password: ownPassword }),
    reply: message,
  },
  'PUT /account/mobile': {
    summary: 'Verify that number with its code. The links that rest on an earlier number end',
    body: z.object({ phone: mobileNumber, code, confirmed }),
    reply: message,
  },
  'POST /account/mobile/removal': {
    summary:
      'Remove the verified mobile of an account with an email, and end the links that rest on it',
    body: z.object({
      password: z.string(MESSAGES.enterPassword).min(1, MESSAGES.enterPassword).max(200),
    }),
    reply: message,
  },
  'POST /account/merge': {
    summary:
      "Move the mobile of a parent's account with no email to their account that has one, and delete the first",
    body: z.object({
      email: line(254, MESSAGES.fillAllFields).toLowerCase(),
      password: z.string(MESSAGES.fillAllFields).min(1, MESSAGES.fillAllFields).max(200),
    }),
    reply: message,
  },
} as const;
