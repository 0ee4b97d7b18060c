import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { IssueKind } from '#domain/comparison';
import type { IssueHappening } from '#domain/issue-text';
import type { ParentStatus, Status } from '#domain/marks';

export const Issue = defineEntity({
  name: 'Issue',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    studentId: p.uuid(),
    enrolmentId: p.uuid(),
    date: p.date(),
    kind: p.text().$type<IssueKind>(),
    kindSince: p.datetime(),
    /** The marks as last compared. */
    parentStatus: p.text().$type<ParentStatus>().nullable(),
    schoolStatus: p.text().$type<Status>().nullable(),
    parentResolved: p.boolean(),
    schoolResolved: p.boolean(),
    accountedFor: p.boolean(),
    /** Goes up with each all-clear, which is owed to those alerted in the round it ends. */
    round: p.integer(),
    /** Seconds up the ladder that each side's steps are done. A hold keeps the family's behind. */
    toldFamilyThrough: p.integer().default(-1),
    toldStaffThrough: p.integer().default(-1),
    nextStepAt: p.datetime().nullable(),
    callListedAt: p.datetime().nullable(),
    /** Who said "I am on it". */
    ownerId: p.uuid().nullable(),
  },
});
export type Issue = InferEntity<typeof Issue>;

export const Hold = defineEntity({
  name: 'Hold',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    classId: p.uuid(),
    date: p.date(),
    absent: p.integer(),
    createdAt: p.datetime(),
    endsAt: p.datetime(),
  },
});

export const IssueEvent = defineEntity({
  name: 'IssueEvent',
  properties: {
    id: p.bigint('string').primary(),
    schoolId: p.uuid(),
    issueId: p.uuid(),
    at: p.datetime(),
    event: p.json<IssueHappening>(),
  },
});
