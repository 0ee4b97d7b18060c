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
    nextStep: p.integer(),
    nextStepAt: p.datetime().nullable(),
  },
});
export type Issue = InferEntity<typeof Issue>;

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
