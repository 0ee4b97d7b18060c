import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { Language } from '#domain/language';

export const Student = defineEntity({
  name: 'Student',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    name: p.text(),
    admissionNo: p.text().nullable(),
    pen: p.text().nullable(),
    dateOfBirth: p.date().nullable(),
    address: p.text().nullable(),
    promotedOn: p.date().nullable(),
    formerlyPromotedOn: p.date().nullable(),
    lastDayBeforePromotion: p.date().nullable(),
  },
});
export type Student = InferEntity<typeof Student>;

/** Both days are inside it. A pupil's enrolments never overlap. */
export const Enrolment = defineEntity({
  name: 'Enrolment',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    studentId: p.uuid(),
    classId: p.uuid(),
    rollNo: p.text().nullable(),
    firstDay: p.date(),
    lastDay: p.date().nullable(),
    /** By class id: the roll numbers that a transfer on the first day replaced. */
    formerRollNos: p.json<Record<string, string | null>>().nullable(),
  },
});
export type Enrolment = InferEntity<typeof Enrolment>;

/** Someone a school can reach. Siblings share one, and it needs no account. */
export const Contact = defineEntity({
  name: 'Contact',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    name: p.text().nullable(),
    phone: p.text().nullable(),
    /** If a parent is linked through this contact, always the address of their account. */
    email: p.text().nullable(),
    /** Those that the parent has moved away from, which an old roster file must not bring back. */
    formerEmails: p.array().defaultRaw(`'{}'`),
    language: p.text().$type<Language>().nullable(),
  },
});
export type Contact = InferEntity<typeof Contact>;

export const StudentContact = defineEntity({
  name: 'StudentContact',
  properties: {
    studentId: p.uuid().primary(),
    contactId: p.uuid().primary(),
    schoolId: p.uuid(),
    kind: p.text().$type<'guardian' | 'emergency'>(),
    /** Calling order. */
    position: p.integer(),
    /** The row stays, so that an import does not bring back someone whom the school removed. */
    removedAt: p.datetime().nullable(),
  },
});
export type StudentContact = InferEntity<typeof StudentContact>;

/** A parent account's claim to a pupil. Only an active one grants anything. */
export const GuardianLink = defineEntity({
  name: 'GuardianLink',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    accountId: p.uuid(),
    status: p.text().$type<'pending' | 'active' | 'declined' | 'ended'>(),
    /** Empty while a request that came by a mobile waits: its maker may not know the child's name. */
    typedName: p.text(),
    typedClassId: p.uuid(),
    /** Spent only when the link is settled, so a mistyped address does not waste it. */
    invitationId: p.uuid().nullable(),
    studentId: p.uuid().nullable(),
    contactId: p.uuid().nullable(),
    /** What the roster did not have until this link: the contact's email, or the whole contact. */
    gave: p.text().$type<'email' | 'contact'>().nullable(),
    /** The verified number that it rests on. It ends when the school or the account drops that. */
    mobile: p.text().nullable(),
    createdAt: p.datetime(),
    decidedAt: p.datetime().nullable(),
    decidedBy: p.uuid().nullable(),
  },
});
export type GuardianLink = InferEntity<typeof GuardianLink>;

/** How often whoever holds a number has given a wrong date of birth for a pupil. */
export const BirthDateGuess = defineEntity({
  name: 'BirthDateGuess',
  properties: {
    schoolId: p.uuid(),
    studentId: p.uuid().primary(),
    phone: p.text().primary(),
    wrongTries: p.integer(),
  },
});
