import { z } from 'zod';
import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { t } from '#domain/language';
import {
  credentials,
  keptAccess,
  NOT_CURRENT,
  parentDetails,
  provingPassword,
  user,
} from './accounts.js';
import {
  email,
  id,
  instant,
  language,
  line,
  message,
  optionalPhone,
  pageOf,
  pageQuery,
} from '../fields.js';
import { MESSAGES } from '../specified-texts.js';
import { confirmed } from '../problem.js';

const account = user.omit({ schoolId: true, roles: true }).extend({
  phone: z.string().nullable(),
  state: z.string().nullable(),
  city: z.string().nullable(),
  pendingEmail: z.string().nullable().describe('A new address that waits for its confirmation'),
  hasPassword: z.boolean(),
  reauthenticated: z
    .boolean()
    .describe('This sign-in confirmed its identity in the last ten minutes'),
});
export type AccountView = z.output<typeof account>;

const device = z.object({
  id,
  userAgent: z.string().nullable(),
  signedInAt: instant,
  lastUsedAt: instant,
  current: z.boolean(),
});
export type Device = z.output<typeof device>;

const consents = z.object({
  noticeVersion: z.number().describe('Of the notice now in force'),
  agreed: z.boolean().describe('To that version'),
  items: z
    .array(z.object({ noticeVersion: z.number(), language, givenAt: instant }))
    .describe('Newest first'),
});
export type Consents = z.output<typeof consents>;

const currentPassword = z.string(MESSAGES.enterPassword).min(1, MESSAGES.enterPassword).max(200);
const token = (whenBlank: string) => z.object({ token: line(200, whenBlank) });

export const ownAccountRoutes = {
  'POST /auth/forgot-password': {
    summary: 'Mail a reset link; answers alike for unknown addresses',
    body: z.object({ email: email(MESSAGES.enterEmail) }),
    reply: message,
  },
  'POST /auth/reset-password': {
    summary: 'Set a new password with the mailed token, and end every sign-in',
    body: token(MESSAGES.resetTokenInvalid).extend({
      password: z.string().max(200),
      confirmed,
      keep: keptAccess
        .optional()
        .describe(
          'Needed if `POST /auth/mailed-link` gives `access`. Whoever it does not name is removed',
        ),
      keepPhone: optionalPhone
        .optional()
        .describe('The `phone` that `POST /auth/mailed-link` gives, to keep it on the account'),
    }),
    reply: message,
  },
  'POST /auth/confirm-email-change': {
    summary: 'Move an account to the new address that the token was mailed to',
    body: token(t('No verification token found in URL')).extend({ password: provingPassword }),
    reply: message.extend({ email: z.string() }),
  },
  'POST /auth/confirm-reauthentication': {
    summary: 'Let the sign-in that asked for the token take a grave step, for ten minutes',
    body: token(t('No reauthentication token found in URL')),
    reply: message,
  },
  'GET /account': { summary: "The caller's own account", reply: account },
  'PATCH /account': {
    summary: "Change the caller's details; what is left out is kept",
    body: parentDetails.extend({ phone: optionalPhone, language }).partial().strict(),
    reply: account,
  },
  'POST /account/email': {
    summary:
      'Mail a confirmation link to a new address, and a warning to the old. An account with no password reauthenticates first, and `password` becomes its own',
    body: z.object({ newEmail: email(MESSAGES.enterNewEmail), password: currentPassword }),
    reply: account,
  },
  'POST /account/password': {
    summary: 'Change the password, and end every other sign-in',
    body: z.object({
      currentPassword: currentPassword
        .optional()
        .describe('An account with no email may reauthenticate instead'),
      password: credentials.password,
    }),
    reply: message,
  },
  'POST /account/reauthentication': {
    summary:
      'Mail the link that deleting an account or handing over a school needs. With no email, send a code',
    reply: message,
  },
  'GET /account/sessions': {
    summary: 'Signed-in devices',
    query: pageQuery,
    reply: pageOf(device),
  },
  'DELETE /account/sessions/:id': { summary: 'Sign a device out', reply: message },
  'GET /account/consent': { summary: 'What the parent has agreed to, and when', reply: consents },
  'PUT /account/consent': {
    summary: 'Agree to the current privacy notice. A repeat keeps the first time',
    body: z.object({ noticeVersion: z.literal(NOTICE_VERSION, NOT_CURRENT) }),
    reply: consents,
  },
  'DELETE /account': {
    summary:
      "Delete a parent's account, after reauthentication. The school's own records stay. An account that is also on a school's staff loses only the parent's role",
    reply: message,
  },
} as const;
