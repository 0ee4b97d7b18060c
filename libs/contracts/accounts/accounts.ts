import { z } from 'zod';
import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { t } from '#domain/language';
import {
  day,
  email,
  grade,
  id,
  language,
  line,
  message,
  pageOf,
  pageQuery,
  phone,
  search,
} from '../fields.js';
import { MESSAGES } from '../specified-texts.js';
import { membership, staffRole, userType, wantedRole } from './memberships.js';
import { codeLogin } from './mobiles.js';

const { fillRequiredFields, fillSchoolInformation, fillAllFields } = MESSAGES;

export const credentials = {
  email: email(fillRequiredFields),
  password: z
    .string(fillRequiredFields)
    .min(1, fillRequiredFields)
    .min(8, MESSAGES.passwordLength)
    .max(200, t('must be at most 200 characters')),
};

export const provingPassword = z
  .string()
  .max(200)
  .optional()
  .describe(
    "The account's. Without it, outside the browser that asked for the mail, the address is confirmed but links no child",
  );

export const schoolDetails = z.object({
  name: line(150, fillSchoolInformation),
  principalName: line(100, fillSchoolInformation),
  address: line(300, fillSchoolInformation),
  phone: phone(fillSchoolInformation, MESSAGES.schoolPhoneDigits),
  estdYear: z
    .union([z.number(), z.string().trim().min(1, fillSchoolInformation)], fillSchoolInformation)
    .transform(String)
    .pipe(z.string().regex(/^[12]\d{3}$/, t('must be a year, such as 2010')))
    .transform(Number),
  state: line(100, fillSchoolInformation),
  city: line(100, fillSchoolInformation),
});

const schoolSignUp = schoolDetails.extend({
  userType: z.literal('school'),
  ...credentials,
  referralId: id.optional().describe("From a referral's link"),
});
export type SchoolSignUp = z.output<typeof schoolSignUp>;

export const childClaim = z.object({
  schoolId: z.string(fillRequiredFields).min(1, fillRequiredFields).pipe(id),
  childName: line(100, fillRequiredFields),
  childClass: z.string(fillRequiredFields).min(1, fillRequiredFields).pipe(grade),
  childSection: line(20, fillRequiredFields),
  invitationToken: line(200)
    .optional()
    .describe(
      "With a mailed invitation, the link needs no approval. A printed slip also needs `dateOfBirth`, or a guardian's mobile on the account",
    ),
  dateOfBirth: day.optional().describe("The child's, to go with a printed slip"),
});
export type ChildClaim = z.output<typeof childClaim>;

export const parentDetails = z.object({
  name: line(100, fillRequiredFields),
  phone: phone(fillRequiredFields, MESSAGES.phoneDigits),
  state: line(100, fillRequiredFields),
  city: line(100, fillRequiredFields),
});

export const NOT_CURRENT = t(
  'This is not the current privacy notice. Please reload the page and read it again.',
);

const parentSignUp = z.object({
  userType: z.literal('parent'),
  ...credentials,
  ...parentDetails.shape,
  ...childClaim.shape,
  // An earlier notice is no reason to refuse a sign-up: the parent is asked again after signing in.
  noticeVersion: z
    .int(NOT_CURRENT)
    .min(1, NOT_CURRENT)
    .max(NOTICE_VERSION, NOT_CURRENT)
    .optional()
    .describe('Of the privacy notice, if the parent agrees to it now'),
});
export type ParentSignUp = z.output<typeof parentSignUp>;

export const user = z.object({
  id,
  name: z.string(),
  email: z.string().nullable().describe('Null for an account that signs in by its mobile alone'),
  mobile: z.string().nullable().describe('The number that a code has verified'),
  userType: userType.describe('Of the role being acted, as `schoolId` and `role` are'),
  schoolId: id.nullable().describe("Staff: their school. Parent: their first child's"),
  role: staffRole.nullable(),
  roles: z.array(membership).describe("All of the account's"),
  language: language
    .nullable()
    .describe('Of screens, mail and push. Null until the person chooses'),
});
export type User = z.output<typeof user>;

export const signedIn = z.object({ accessToken: z.string(), user });
export type SignedIn = z.output<typeof signedIn>;

const foundSchool = z.object({ id, name: z.string(), address: z.string() });
export type FoundSchool = z.output<typeof foundSchool>;

export const signedUpSchool = z.object({
  name: z.string(),
  principalName: z.string(),
  address: z.string(),
  city: z.string(),
  state: z.string(),
  phone: z.string(),
});
export type SignedUpSchool = z.output<typeof signedUpSchool>;

export const schoolProfile = signedUpSchool.extend({ id, estdYear: z.number() });

const publicSchool = schoolProfile.extend({
  classes: z.array(
    z.object({ name: z.string(), registered: z.number(), capacity: z.number().nullable() }),
  ),
});
export type PublicSchool = z.output<typeof publicSchool>;

const linkPurpose = z.enum([
  'confirm-email',
  'change-email',
  'reset-password',
  'reauthenticate',
  'invitation',
]);
export type LinkPurpose = z.output<typeof linkPurpose>;

const person = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  emailProven: z.boolean(),
});

const grantedAccess = z.object({
  staff: z.array(
    person.extend({ role: staffRole, invited: z.boolean().describe('Not joined yet') }),
  ),
  links: z
    .array(person.extend({ pupil: z.string(), rosterPhone: z.string().nullable() }))
    .describe("Parents' links to pupils"),
  contacts: z
    .array(z.object({ id, name: z.string().nullable(), addresses: z.string(), pupils: z.string() }))
    .describe("The roster's contacts who get a pupil's alerts without a link"),
  familyInvitations: z.number().describe('Unused slips, and invitations mailed to guardians'),
});
export type GrantedAccess = z.output<typeof grantedAccess>;

export const keptAccess = z.object({
  ids: z.array(id).max(20_000).describe('Of `staff`, `links` and `contacts`'),
  familyInvitations: z.boolean().default(false),
});
export type KeptAccess = z.output<typeof keptAccess>;

const mailedLink = z.object({
  state: z.enum(['open', 'done', 'invalid']),
  email: z.string().nullable().describe('Where it was mailed, while it is open'),
  userType: userType.nullable(),
  needsProof: z
    .boolean()
    .describe('Somebody typed this address, and this browser is not known to be theirs'),
  canDisown: z.boolean(),
  school: signedUpSchool
    .nullable()
    .describe('A sign-up that a reset has to be `confirmed` to keep'),
  access: grantedAccess
    .nullable()
    .describe("Who was let into an unproven head's school. A reset has to say whom to `keep`"),
  phone: z
    .string()
    .nullable()
    .describe("The account's number, if a reset would remove it unless it is given as `keepPhone`"),
});
export type MailedLink = z.output<typeof mailedLink>;

const passwordLogin = z.object({
  email: line(254, fillAllFields).toLowerCase(),
  password: z.string(fillAllFields).min(1, fillAllFields).max(200),
  ...wantedRole.shape,
});

export const accountRoutes = {
  'POST /auth/register': {
    summary: 'Sign up a school or a parent, and mail a confirmation link',
    status: 201,
    body: z.discriminatedUnion(
      'userType',
      [schoolSignUp, parentSignUp],
      t('must be school or parent'),
    ),
    reply: message,
  },
  'POST /auth/confirm-email': {
    summary: 'Confirm an email address with the mailed token',
    body: z.object({ token: line(200, MESSAGES.tokenRequired), password: provingPassword }),
    reply: message,
  },
  'POST /auth/mailed-link': {
    summary: 'What a mailed token can still do, without spending it',
    body: z.object({ token: line(200, MESSAGES.tokenRequired), purpose: linkPurpose }),
    reply: mailedLink,
  },
  'POST /auth/disown': {
    summary:
      'With its mailed token, undo a sign-up or a change of address that somebody else began',
    body: z.object({ token: line(200, MESSAGES.tokenRequired) }),
    reply: message,
  },
  'POST /auth/resend-confirmation': {
    summary: 'Mail a new confirmation link; answers alike for unknown addresses',
    body: z.object({ email: email(MESSAGES.validEmail) }),
    reply: message,
  },
  'POST /auth/login': {
    summary:
      "Sign in with a password or a mobile's code; also sets the refresh cookie. A code makes a parent's account if the number has none",
    body: z.union([passwordLogin, codeLogin]),
    bodyFor: (sent: object) =>
      !('email' in sent) && ('phone' in sent || 'code' in sent) ? codeLogin : passwordLogin,
    reply: signedIn,
  },
  'POST /auth/refresh': {
    summary: 'Trade the refresh cookie for a new one and an access token',
    query: wantedRole.partial().extend({
      orAnother: z
        .enum(['true', 'false'])
        .optional()
        .describe(
          "The role is the one named, or else the sign-in's latest. If the account has lost it, take another instead of answering 401",
        ),
    }),
    reply: signedIn,
  },
  'POST /auth/logout': {
    summary: 'End the sign-in that the access token or the refresh cookie belongs to',
    reply: message,
  },
  'GET /schools': {
    summary: 'Search approved schools by name',
    query: pageQuery.extend({ q: search }),
    reply: pageOf(foundSchool),
  },
  'GET /schools/:id': { summary: "An approved school's public page", reply: publicSchool },
  'GET /schools/:id/sections': {
    summary: 'The section names that an approved school uses, for the sign-up form',
    reply: z.object({ items: z.array(z.string()) }),
  },
} as const;
