import { z } from 'zod';
import { t } from '#domain/language';
import { MOST_CONTACTS } from '#domain/school/contacts';
import { childClaim } from '../accounts/accounts.js';
import {
  clearable,
  day,
  email,
  grade,
  id,
  instant,
  language,
  line,
  message,
  pageOf,
  pageQuery,
} from '../fields.js';
import { MESSAGES } from '../specified-texts.js';
import { guardian, pupil } from './roster.js';

const child = z.object({
  id: id.nullable().describe('Null until the link is active'),
  name: z.string().describe('As the parent typed it, until the link is active'),
  link: z.enum(['active', 'pending']),
  schoolName: z.string(),
  schoolPhone: z.string(),
  usesGate: z.boolean().describe('The school takes requests for gate passes'),
});
export type Child = z.output<typeof child>;

const birthDateClaim = z.object({ dateOfBirth: day });

const caution = z
  .enum(['barred', 'has-bar', 'custody-note'])
  .describe('`barred`: the parent is barred from this pupil. `has-bar`: somebody else is');
export type Caution = z.output<typeof caution>;

const guardianLink = z.object({
  id,
  status: z.enum(['pending', 'active']),
  parent: z.object({
    name: z.string(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    mobile: z.string().nullable().describe('The same number, if a code has verified it'),
  }),
  emailProven: z
    .boolean()
    .describe('False if it was confirmed without the password, and so may belong to somebody else'),
  childName: z.string().describe('As typed while pending, then as on the roster'),
  grade,
  section: z.string(),
  studentId: id.nullable(),
  requestedAt: instant,
  candidates: z
    .array(
      pupil
        .pick({ id: true, name: true, admissionNo: true, rollNo: true })
        .extend({ guardians: z.array(guardian), caution: caution.nullable() }),
    )
    .describe('While pending: the pupils whom the typed name fits'),
});
export type GuardianLinkView = z.output<typeof guardianLink>;

const contactKind = z.enum(['guardian', 'emergency']);

const contact = guardian.extend({
  id,
  kind: contactKind,
  language: language.nullable().describe("Null follows the school's `contactLanguage`"),
  linked: z.boolean().describe('A parent account sees this pupil through it'),
  linkedByMobile: z.boolean().describe('A link rests on its phone, and ends if that changes'),
  barred: z.boolean().describe('From this pupil'),
  siblings: z.array(z.string()).describe('Other pupils who share it, and whom an edit affects'),
});
export type ContactView = z.output<typeof contact>;
const contacts = z.object({ items: z.array(contact) });

/** Ten digits, or the number of a guardian abroad with its country code. */
export const contactNumber = z
  .string(MESSAGES.phoneDigits)
  .trim()
  .regex(/^(\d{10}|\+(?!91)[1-9]\d{6,14})$/, MESSAGES.phoneDigits);

const contactList = z.array(
  z
    .object({
      id: id.optional().describe('Left out for a new one'),
      kind: contactKind.default('guardian'),
      language: language.nullish(),
      name: clearable(line(100)),
      phone: clearable(contactNumber),
      email: clearable(email(MESSAGES.validEmail)),
      barred: z.boolean().optional().describe('From this pupil. Left out, it stays as it is'),
    })
    .refine(({ name, phone, email }) => name ?? phone ?? email, {
      path: ['name'],
      error: t('Give a name, a phone number or an email address'),
    }),
);
export const contactsInput = contactList.max(MOST_CONTACTS);
export type ContactInput = z.output<typeof contactsInput>[number];

const whom = z
  .strictObject({ classId: id.optional(), studentId: id.optional() })
  .describe('With neither, the whole school');

const slip = z.object({
  studentName: z.string(),
  className: z.string(),
  code: z.string().describe('The token, for typing at /join'),
  url: z.string(),
  validUntil: day,
});
export type Slip = z.output<typeof slip>;

const unlinkedPupil = z.object({
  id,
  name: z.string(),
  grade,
  section: z.string(),
  guardians: z.array(guardian),
  mailed: z.boolean().describe('An invitation by mail is still valid'),
  hasSlip: z.boolean().describe('A printed slip is still valid'),
});
export type UnlinkedPupil = z.output<typeof unlinkedPupil>;

export const familyRoutes = {
  'GET /children': { summary: "The parent's children", query: pageQuery, reply: pageOf(child) },
  'POST /children': {
    summary:
      "Ask to be linked to another child, in any school. `dateOfBirth` alone links the pupils born that day whose guardian has the account's verified mobile, and gives the first",
    status: 201,
    body: z.union([childClaim, birthDateClaim]),
    bodyFor: (sent: object) =>
      'dateOfBirth' in sent &&
      !('childName' in sent || 'schoolId' in sent || 'invitationToken' in sent)
        ? birthDateClaim
        : childClaim,
    reply: child,
  },
  'GET /account/listed-children': {
    summary:
      "Whether a school lists the account's verified mobile for children who are not linked yet",
    reply: z.object({
      waiting: z.number().describe('How many, not counting those with a request'),
      hasOtherAccount: z
        .boolean()
        .describe('An account with an email is linked through a contact who has this number'),
    }),
  },
  'GET /students/:id/contacts': {
    summary: "A pupil's guardians and emergency contacts, in calling order",
    reply: contacts,
  },
  'PUT /students/:id/contacts': {
    summary:
      'Replace that list. Removing a contact or changing the email or mobile that its link rests on ends the link',
    body: z.object({
      contacts: contactList.describe(`At most ${MOST_CONTACTS}, or as many as the pupil has`),
    }),
    reply: contacts,
  },
  'POST /guardian-invitations': {
    summary: 'Mail an invitation to each guardian who has an address and no account linked yet',
    status: 201,
    body: whom,
    reply: z.object({
      sent: z.number(),
      alreadyLinked: z
        .number()
        .describe('Pupils all of whose guardians with an address are linked'),
      noAddress: z.number().describe('Pupils who need a printed slip'),
      recentlyInvited: z
        .number()
        .describe('Guardians skipped, having been invited in the last day'),
    }),
  },
  'POST /guardian-invitations/slips': {
    summary:
      'Single-use invitations to print: one pupil, or those with no parent linked. Every earlier slip of that pupil, class or school stops working',
    status: 201,
    body: whom,
    reply: z.object({ items: z.array(slip) }),
  },
  'GET /students/:id/slip': {
    summary: "Whether a pupil's printed slip can still be used",
    reply: z.object({ validUntil: day.nullable().describe('Null if there is none') }),
  },
  'DELETE /students/:id/slip': { summary: "Void a pupil's printed slip", reply: message },
  'GET /unlinked-students': {
    summary: 'Pupils to whom no parent is linked yet',
    query: pageQuery,
    reply: pageOf(unlinkedPupil),
  },
  'GET /guardian-links': {
    summary: "Parents' requests to be linked to a pupil, and active links",
    query: pageQuery.extend({ status: z.enum(['pending', 'active']).optional() }),
    reply: pageOf(guardianLink),
  },
  'POST /guardian-links/:id/approve': {
    summary: 'Approve a request; name the pupil when the typed name fits several',
    body: z.object({ studentId: id.optional() }).prefault({}),
    reply: message,
  },
  'DELETE /guardian-links/:id': {
    summary: "Decline a request, or end an active link and that parent's alerts",
    reply: message,
  },
} as const;
