import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { Grounds } from '#domain/warning-grounds';
import type { Side, Status, StatusCounts } from '#domain/marks';

const marking = {
  schoolId: p.uuid(),
  status: p.text().$type<Status>(),
  markedBy: p.uuid().nullable(),
  markedAt: p.datetime(),
  /** When its register was taken, if that waited on a phone. */
  takenAt: p.datetime().nullable(),
  reason: p.text().nullable(),
};

export const Mark = defineEntity({
  name: 'Mark',
  properties: {
    studentId: p.uuid().primary(),
    date: p.date().primary(),
    side: p.text().$type<Side>().primary(),
    enrolmentId: p.uuid(),
    locked: p.boolean(),
    /** Set while the mark stands only for a leave note. On the school's side, that is planned leave. */
    leaveNoteId: p.uuid().nullable(),
    ...marking,
  },
});
export type Mark = InferEntity<typeof Mark>;

/** What a mark was before a change. */
export const MarkHistory = defineEntity({
  name: 'MarkHistory',
  properties: {
    id: p.bigint('string').primary(),
    studentId: p.uuid(),
    date: p.date(),
    side: p.text().$type<Side>(),
    action: p
      .text()
      .$type<'marked' | 'unlocked' | 'withdrawn' | 'lifted' | 'disputed'>()
      .default('marked'),
    ...marking,
  },
});

/** One member of staff did not see a pupil whom another had already marked as at school. */
export const MarkDispute = defineEntity({
  name: 'MarkDispute',
  properties: {
    studentId: p.uuid().primary(),
    date: p.date().primary(),
    raisedBy: p.uuid().primary(),
    schoolId: p.uuid(),
    status: p.text().$type<Status>(),
    raisedAt: p.datetime(),
    /** When `status` becomes the school's mark. Null if the day was over when it was raised. */
    dueAt: p.datetime().nullable(),
    settledAt: p.datetime().nullable(),
  },
});

export const LeaveNote = defineEntity({
  name: 'LeaveNote',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    studentId: p.uuid(),
    firstDay: p.date(),
    lastDay: p.date(),
    reason: p.text(),
    writtenBy: p.uuid().nullable(),
    createdAt: p.datetime(),
    acceptedAt: p.datetime().nullable(),
    declinedAt: p.datetime().nullable(),
    declineReason: p.text().nullable(),
    cancelledAt: p.datetime().nullable(),
  },
});
export type LeaveNote = InferEntity<typeof LeaveNote>;

/** Leaves out closed days and days to come. */
export const StudentMonthStat = defineEntity({
  name: 'StudentMonthStat',
  properties: {
    studentId: p.uuid().primary(),
    month: p.date().primary(),
    schoolId: p.uuid(),
    counts: p.json<StatusCounts>(),
  },
});

export const ClassDayStat = defineEntity({
  name: 'ClassDayStat',
  properties: {
    classId: p.uuid().primary(),
    date: p.date().primary(),
    schoolId: p.uuid(),
    counts: p.json<StatusCounts>(),
  },
});

export const AttendanceWarning = defineEntity({
  name: 'AttendanceWarning',
  properties: {
    id: p.uuid().primary(),
    position: p.bigint('string').autoincrement(),
    schoolId: p.uuid(),
    studentId: p.uuid(),
    sentBy: p.text(),
    sentAt: p.datetime(),
    asOn: p.date(),
    counts: p.json<StatusCounts>(),
    threshold: p.integer(),
    grounds: p.json<Grounds>().nullable(),
    text: p.text().nullable(),
    inApp: p.boolean(),
    wasSent: p.boolean().default(false),
  },
});
