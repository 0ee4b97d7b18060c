import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { StaffRole } from '#domain/roles';
import { DEFAULT_WEEK, type Week } from '#domain/school/calendar';
import type { Grade } from '#domain/grades';
import type { Ladders } from '#domain/safety/ladder';
import type { GradeBand } from '#domain/results/grade-bands';
import type { Language } from '#domain/language';

export const School = defineEntity({
  name: 'School',
  properties: {
    id: p.uuid().primary(),
    name: p.text(),
    principalName: p.text(),
    address: p.text(),
    phone: p.text(),
    estdYear: p.integer(),
    state: p.text(),
    city: p.text(),
    timeZone: p.text().default('Asia/Kolkata'),
    bellTime: p.text().default('08:00'),
    yearStartMonth: p.integer().default(4),
    week: p.json<Week>().defaultRaw(`'${JSON.stringify(DEFAULT_WEEK)}'`),
    calendarSetAt: p.datetime().nullable(),
    /** The first day of the year that the last promotion began. */
    promotedOn: p.date().nullable(),
    /** Reminders and chasing are done up to the first of these, and next due at the second. */
    morningDoneAt: p.datetime().nullable(),
    morningDueAt: p.datetime().defaultRaw(`'epoch'`),
    /** When to look next for marks that parents have not been told of. */
    progressDueAt: p.datetime().defaultRaw(`'epoch'`),
    /** Only those that differ from the defaults. */
    ladders: p.json<Partial<Ladders>>().defaultRaw(`'{}'`),
    /** The percentage below which a pupil is short of attendance. */
    attendanceThreshold: p.integer().default(75),
    /** Whether its results count towards city and state toppers. */
    sharesResults: p.boolean().default(true),
    /** Null for the default scale. */
    gradeBands: p.json<GradeBand[]>().nullable(),
    /** For people who have no language of their own. */
    contactLanguage: p.text().$type<Language>().default('en'),
    attendanceEnabled: p.boolean().default(true),
    /** Families may ask for gate passes, although the school has no guard. */
    gateOn: p.boolean().default(false),
    isDemo: p.boolean().default(false),
    /** Until its head confirms their email, it holds no phone number. */
    awaitsConfirmation: p.boolean().default(false),
    approvedAt: p.datetime().nullable(),
    /** When an admin turned it down, or took its approval back. */
    rejectedAt: p.datetime().nullable(),
    createdAt: p.datetime(),
  },
});
export type School = InferEntity<typeof School>;

export const Staff = defineEntity({
  name: 'Staff',
  properties: {
    accountId: p.uuid().primary(),
    schoolId: p.uuid().primary(),
    role: p.text().$type<StaffRole>(),
  },
});
export type Staff = InferEntity<typeof Staff>;

/** Persists from year to year; who is in it on a day is a matter of enrolments. */
export const SchoolClass = defineEntity({
  name: 'SchoolClass',
  tableName: 'class',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    grade: p.text().$type<Grade>(),
    section: p.text(),
    capacity: p.integer().nullable(),
    /** Null for the first shift. */
    shiftId: p.uuid().nullable(),
  },
});
export type SchoolClass = InferEntity<typeof SchoolClass>;

export const ClassTeacher = defineEntity({
  name: 'ClassTeacher',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    classId: p.uuid(),
    accountId: p.uuid(),
    /** Set for a substitute. */
    onlyOn: p.date().nullable(),
  },
});

/** Read through the `class_closure` view, which has a row for each class that it closes. */
export const Closure = defineEntity({
  name: 'Closure',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    name: p.text(),
    firstDay: p.date(),
    lastDay: p.date(),
    wholeSchool: p.boolean(),
    familiesTold: p.boolean(),
    toldAt: p.datetime().nullable(),
    /** It was shortened, or cancelled after it began. */
    cutShort: p.boolean().default(false),
  },
});
export type Closure = InferEntity<typeof Closure>;

export const ClosureClass = defineEntity({
  name: 'ClosureClass',
  properties: {
    closureId: p.uuid().primary(),
    classId: p.uuid().primary(),
    schoolId: p.uuid(),
  },
});
