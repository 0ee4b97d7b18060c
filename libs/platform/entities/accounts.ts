import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { UserType } from '#domain/roles';
import type { AlertChoices } from '#domain/messages/channels';
import type { Language } from '#domain/language';

export const Account = defineEntity({
  name: 'Account',
  properties: {
    id: p.uuid().primary(),
    /** Null for an account that signs in by its mobile alone. */
    email: p.text().nullable(),
    name: p.text(),
    /**
     * `parent` if it has the parent's role, `school` if not, and `admin` for an admin, who has no
     * other. Its roles at schools are its rows of `staff`, with either of the first two.
     */
    userType: p.text().$type<UserType>(),
    /** The school that a sign-in on the school's tab opens, if it is on the staff of several. */
    lastSchoolId: p.uuid().nullable(),
    passwordHash: p.text().nullable(),
    /** As typed. It gets messages, and opens nothing. */
    phone: p.text().nullable(),
    /** The same number, once a code has shown that it is the account's. */
    mobile: p.text().nullable(),
    /** Whoever knew an earlier password may have added the mobile, so its next code needs the new one. */
    codeNeedsPassword: p.boolean().default(false),
    /** Raising it makes every browser new to the account again. */
    deviceRound: p.integer().default(0),
    state: p.text().nullable(),
    city: p.text().nullable(),
    isDemo: p.boolean(),
    /** When the sign-up took effect. An account that was made with a code has it from the start. */
    emailConfirmedAt: p.datetime().nullable(),
    /**
     * What brought the address to the account, until whoever reads its mail is known to be whoever
     * chose the password. Meanwhile the address links no child.
     */
    unproven: p.text().$type<'sign-up' | 'change'>().nullable(),
    pendingEmail: p.text().nullable(),
    /** Only those that differ from the defaults. */
    alertChoices: p.json<Partial<AlertChoices>>().defaultRaw(`'{}'`),
    language: p.text().$type<Language>().nullable(),
    suspendedAt: p.datetime().nullable(),
    createdAt: p.datetime(),
  },
});
export type Account = InferEntity<typeof Account>;

/** One sign-in on one device. Deleting it ends its tokens and sockets. */
export const Session = defineEntity({
  name: 'Session',
  properties: {
    id: p.uuid().primary(),
    accountId: p.uuid(),
    /** The role that it last took: at this school or, with none, as a parent or an admin. */
    actingSchoolId: p.uuid().nullable(),
    /** What the person gave to sign in. It decides which roles the sign-in may take. */
    provedBy: p.array().defaultRaw(`'{password}'`),
    userAgent: p.text().nullable(),
    createdAt: p.datetime(),
    refreshedAt: p.datetime(),
    reauthenticatedAt: p.datetime().nullable(),
  },
});

/** A browser that takes pushes. It ends with the sign-in that made it. */
export const PushSubscription = defineEntity({
  name: 'PushSubscription',
  properties: {
    id: p.uuid().primary(),
    accountId: p.uuid(),
    sessionId: p.uuid(),
    endpoint: p.text(),
    p256dh: p.text(),
    auth: p.text(),
  },
});

export const RefreshToken = defineEntity({
  name: 'RefreshToken',
  properties: {
    hash: p.text().primary(),
    sessionId: p.uuid(),
    expiresAt: p.datetime(),
    spentAt: p.datetime().nullable(),
  },
});

export type TokenPurpose =
  | 'confirm-email'
  | 'reset-password'
  | 'change-email'
  | 'reauthenticate'
  | 'invitation'
  | 'reply'
  | 'circular';

/** A spent token is kept, so that its link can say that it has been used. */
export const MailToken = defineEntity({
  name: 'MailToken',
  properties: {
    hash: p.text().primary(),
    purpose: p.text().$type<TokenPurpose>(),
    /** Where it was mailed; null on a printed slip. */
    address: p.text().nullable(),
    accountId: p.uuid().nullable(),
    sessionId: p.uuid().nullable(),
    invitationId: p.uuid().nullable(),
    /** A reply token names these two, and can be used until it expires. */
    issueId: p.uuid().nullable(),
    contactId: p.uuid().nullable(),
    circularId: p.uuid().nullable(),
    expiresAt: p.datetime(),
    spentAt: p.datetime().nullable(),
  },
});

/** Six digits that were sent to a mobile. They are worked out from `id`, and stored nowhere. */
export const MobileCode = defineEntity({
  name: 'MobileCode',
  properties: {
    id: p.uuid().primary(),
    phone: p.text(),
    /** The signed-in account that asked for it. Null for a code to sign in with. */
    accountId: p.uuid().nullable(),
    wrongTries: p.integer().default(0),
    createdAt: p.datetime(),
    /** When it was used, or replaced by a newer one. */
    endedAt: p.datetime().nullable(),
  },
});

/** To join the staff, if it has a role, or else to be linked to a pupil. Using it deletes it. */
export const Invitation = defineEntity({
  name: 'Invitation',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    email: p.text().nullable(),
    /** In place of an email, for staff. Signing in by this number accepts the invitation. */
    phone: p.text().nullable(),
    name: p.text().nullable(),
    role: p.text().$type<'office' | 'teacher' | 'guard' | 'attendant'>().nullable(),
    classIds: p.array(),
    busIds: p.array().defaultRaw(`'{}'`),
    studentId: p.uuid().nullable(),
    /** How often a printed slip was used with a mobile or date of birth that is not the school's. */
    wrongTries: p.integer().default(0),
    createdAt: p.datetime(),
    expiresAt: p.datetime(),
  },
});
export type Invitation = InferEntity<typeof Invitation>;

export const Consent = defineEntity({
  name: 'Consent',
  properties: {
    accountId: p.uuid().primary(),
    noticeVersion: p.integer().primary(),
    language: p.text().$type<Language>(),
    givenAt: p.datetime(),
  },
});
