import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { IssueKind } from '#domain/issue-kinds';
import type { IssueHappening } from '#domain/safety/issue-text';
import type { Statement } from '#domain/statements';
import type { StepCounts } from '#domain/safety/ladder';
import type { Ringing } from '#domain/safety/ringing';
import type { ParentStatus, Status } from '#domain/marks';
import type { SummaryTopic } from '#domain/messages/notices';
import type { Voice } from '#domain/safety/voices';
import type { Cause, Evidence } from '#domain/causes';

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
    /** Of this round, in the order in which they came. */
    causes: p.json<Cause[]>().defaultRaw(`'["marks"]'`),
    evidence: p.json<Evidence>().nullable(),
    /** The staff whose sightings raised this round. They may see it, whatever their classes. */
    reporterIds: p.array().defaultRaw(`'{}'`),
    /** The sighting that ended the last round, if one did. */
    endedBy: p.uuid().nullable(),
    /** When a search last ended with no sighting. Evidence from before then raises nothing. */
    answeredAt: p.datetime().nullable(),
    policeStation: p.text().nullable(),
    firNo: p.text().nullable(),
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
    /** How many of those steps named each audience, so that a step moved earlier is seen to be owed. */
    stepsTold: p.json<StepCounts>().nullable(),
    /** When the hold on its family's messages ends. */
    heldUntil: p.datetime().nullable(),
    /** The guardians who said that the child left for school, and those who since say all is well. */
    alarms: p.json<Voice[]>().defaultRaw(`'[]'`),
    assurances: p.json<Voice[]>().defaultRaw(`'[]'`),
    clearedAt: p.datetime().nullable(),
    /** If a change of the school's mark ended it, the mark to go back to. */
    schoolStatusBefore: p.text().$type<Status>().nullable(),
    nextStepAt: p.datetime().nullable(),
    ringing: p.json<Ringing>().nullable(),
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
    /** The transaction that wrote it, which PostgreSQL fills in. */
    xact: p.bigint('string').nullable(),
  },
});

/** What one member of staff hears of one issue, or one hold, by way of summaries. */
export const SummaryLine = defineEntity({
  name: 'SummaryLine',
  properties: {
    id: p.bigint('string').primary(),
    schoolId: p.uuid(),
    accountId: p.uuid(),
    issueId: p.uuid().nullable(),
    holdId: p.uuid().nullable(),
    /** What they are yet to be told, and for an all-clear, who said what. */
    waiting: p.text().$type<SummaryTopic>().nullable(),
    statement: p.json<Statement>().nullable(),
    /** What they were last told. */
    told: p.text().$type<SummaryTopic>().nullable(),
    toldAt: p.datetime().nullable(),
    /** Set from a summary that names the pupil until its all-clear. */
    alertedAs: p.text().$type<IssueKind>().nullable(),
    firstAlertedAt: p.datetime().nullable(),
  },
});
