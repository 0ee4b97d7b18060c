import { z } from 'zod';
import { credentials } from '../accounts/accounts.js';
import { staffRole } from '../accounts/memberships.js';
import { mobileNumber } from '../accounts/mobiles.js';
import { day, email, grade, id, instant, line, message, pageOf, pageQuery } from '../fields.js';
import { MESSAGES } from '../specified-texts.js';

const role = z.enum(['office', 'teacher', 'guard', 'attendant']);
const classIds = z.array(id).max(200);

const member = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable().describe('The mobile that signs in, or that was invited'),
  role: staffRole,
  classIds: z.array(id),
  substitutions: z.array(z.object({ id, classId: id, date: day })).describe('From today on'),
});
export type StaffMember = z.output<typeof member>;

const staffInvitation = member
  .omit({ substitutions: true })
  .extend({ role, busIds: z.array(id), sentAt: instant, expired: z.boolean() });
export type StaffInvitationView = z.output<typeof staffInvitation>;

const invitation = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('staff'),
    schoolName: z.string(),
    name: z.string(),
    email: z.string(),
    role,
    hasAccount: z.boolean().describe('The address has an account, which gains the role'),
  }),
  z.object({
    kind: z.literal('guardian'),
    schoolId: id,
    schoolName: z.string(),
    state: z.string(),
    city: z.string(),
    childName: z.string(),
    childClass: grade,
    childSection: z.string(),
    email: z.string().nullable().describe('Where it was mailed; null for a printed slip'),
  }),
]);
export type InvitationView = z.output<typeof invitation>;

/** What someone with no account gives to accept an invitation. */
export const newcomer = z.object({
  name: line(100, MESSAGES.fillRequiredFields),
  password: credentials.password,
});

const token = line(200, MESSAGES.invitationInvalid);

const invitee = z.object({
  name: line(100),
  role,
  classIds: classIds.default([]),
  busIds: z.array(id).max(20).default([]).describe('The buses whose crew they join'),
});
const byEmail = invitee.extend({ email: email(MESSAGES.validEmail) });
const byMobile = invitee.extend({ phone: mobileNumber });

export const staffRoutes = {
  'GET /staff': { summary: "The school's staff", query: pageQuery, reply: pageOf(member) },
  'PATCH /staff/:id': {
    summary: "Change someone's role or classes",
    body: z.strictObject({ role: role.optional(), classIds: classIds.optional() }),
    reply: message,
  },
  'DELETE /staff/:id': {
    summary: 'Remove someone from the staff, which ends their access',
    reply: message,
  },
  'POST /staff/:id/handover': {
    summary: 'Make someone the head, after reauthentication; the caller joins the office',
    reply: message,
  },
  'POST /substitutions': {
    summary: 'Give a teacher a class for one day',
    status: 201,
    body: z.object({ staffId: id, classId: id, date: day }),
    reply: z.object({ id }),
  },
  'DELETE /substitutions/:id': { summary: 'Take that back', reply: message },
  'GET /staff-invitations': {
    summary: 'Invitations not yet accepted',
    query: pageQuery,
    reply: pageOf(staffInvitation),
  },
  'POST /staff-invitations': {
    summary:
      'Invite someone by mail or by mobile; it replaces an earlier invitation to that address',
    status: 201,
    body: z.union([byEmail, byMobile]),
    bodyFor: (sent: object) => ('phone' in sent && !('email' in sent) ? byMobile : byEmail),
    reply: z.object({
      id,
      sent: z
        .boolean()
        .describe('False if no message can reach the mobile. Signing in by it still accepts'),
    }),
  },
  'DELETE /staff-invitations/:id': { summary: 'Withdraw an invitation', reply: message },
  'POST /auth/invitation': {
    summary: 'What an invitation, to staff or to a guardian, is for. Changes nothing',
    body: z.object({ token }),
    reply: invitation,
  },
  'POST /auth/accept-invitation': {
    summary:
      "Join a school's staff. A guardian's token goes to sign-up or to `POST /children` instead",
    body: z.object({
      token,
      name: line(100, MESSAGES.fillRequiredFields).optional().describe('For a new account'),
      password: z
        .string()
        .max(200)
        .optional()
        .describe(
          "A new account's, of 8 characters or more. With `hasAccount` it is the present one, which a browser that is signed in to that account need not give",
        ),
    }),
    reply: message.extend({ email: z.string(), schoolId: id }),
  },
} as const;
