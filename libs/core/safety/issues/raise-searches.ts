import { randomUUID } from 'node:crypto';
import type { Evidence } from '#domain/causes';
import { dayIn, wallClock } from '#domain/days';
import { asParentStatus } from '#domain/marks';
import { isMissing } from '#domain/safety/issue';
import { afterEvidence, endOfWait, mostTelling, waitOf } from '#domain/safety/search';
import { NO_VOICES } from '#domain/safety/voices';
import type { Alarm } from '#domain/safety/sighted';
import { Issue } from '#platform/entities/issues';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { markOn } from '../../attendance/marks/mark-sql.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { type DaySighting, readWhereabouts } from '../sightings/read-whereabouts.js';
import { askTeachers } from '../sightings/awaited.js';
import { wordsOf } from '../sightings/tell-of-sightings.js';
import { applyTransition } from './apply-transition.js';
import { casesOf, type IssueCase, recordEvent, searchOf } from './issue-case.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { alertOf, recipientsOf } from '../ladder/audiences.js';
import { climbLadder } from '../ladder/ladder.js';

/**
 * Starts a search for each of those pupils whose sightings say that they are missing, or adds its
 * cause to the search that is on, and asks after those who came after the register. It is safe to
 * run twice. The caller holds the classes' locks.
 */
export async function raiseSearches(
  tx: Tx,
  studentIds: string[],
  date: string,
  freshIds = new Set<string>(),
): Promise<void> {
  const pupils = await readWhereabouts(tx, studentIds, date);
  await askTeachers(tx, pupils, date);
  const alarmed = studentIds.filter((id) => pupils.get(id)?.alarms.length);
  const isOnlyAbsent = (id: string): boolean =>
    pupils.get(id)?.alarms.every(({ ground }) => ground === 'absent') ?? false;
  const leftToMarks = await leaveToMarks(tx, alarmed.filter(isOnlyAbsent), date);
  const missing = alarmed.filter((id) => !leftToMarks.includes(id));
  if (missing.length === 0) return;
  const cases = await casesOf(tx, await provideIssues(tx, missing, date));
  const raised = cases.filter(({ issue }) => !isMissing(issue)).length;
  for (const issueCase of cases) {
    const { issue, open } = issueCase;
    // These are not counted yet, and staff get a summary if they are many.
    open.missing = (open.missing ?? 0) + raised;
    await follow(tx, issueCase, pupils.get(issue.studentId)?.alarms ?? [], freshIds);
  }
  await tx.em.flush();
}

/**
 * Of pupils who arrived and were then saved absent, those for whom no search starts now. On an
 * earlier day the absence has had its own alerts. During a class's hold the office can still put a
 * slip right in one action, which it could not once each child had a search.
 */
async function leaveToMarks(tx: Tx, studentIds: string[], date: string): Promise<string[]> {
  if (studentIds.length === 0) return [];
  const pupils = await tx.query(
    `select e.school_id, e.class_id, e.student_id, time_zone,
       (select max(ends_at) from hold where class_id = e.class_id and date = $2 and ends_at > $3) as held_until
     from enrolment e join school on school.id = e.school_id
     where e.student_id = any($1) and ${enrolledOn('e', '$2')}`,
    [studentIds, date, tx.now],
  );
  const left = pupils.filter(
    ({ heldUntil, timeZone }) => heldUntil ?? date < dayIn(tx.now, timeZone),
  );
  const classes = new Map(left.map((pupil) => [pupil.classId, pupil]));
  for (const { schoolId, classId, heldUntil } of classes.values())
    if (heldUntil) enqueue(tx, schoolId, 'compare', { classId, date }, heldUntil);
  return left.map(({ studentId }) => studentId);
}

async function follow(
  tx: Tx,
  issueCase: IssueCase,
  alarms: Alarm<DaySighting>[],
  freshIds: Set<string>,
): Promise<void> {
  const { issue, timeZone } = issueCase;
  const causes = alarms.map(({ cause }) => cause);
  const transition = afterEvidence(searchOf(issue), causes);
  const fresh = alarms.filter(({ sighting }) => freshIds.has(sighting.id));
  const telling = mostTelling(alarms);
  if (!telling || (!transition && fresh.length === 0)) return;

  // Whoever let a child in has not said that she is missing.
  const makers = alarms.flatMap(({ ground, sighting }) =>
    ground === 'absent' ? [] : (sighting.madeBy ?? []),
  );
  issue.reporterIds = [...new Set([...(issue.accountedFor ? [] : issue.reporterIds), ...makers])];
  issue.evidence = evidenceOf(telling, timeZone);
  for (const { by, reason, source } of fresh.map(({ sighting }) => sighting))
    if (source === 'report' && reason)
      await recordEvent(tx, issue, { type: 'note', by, text: reason });

  const wait = waitOf(alarms);
  const wasHeld = Boolean(issue.heldUntil);
  if (transition?.effect === 'raised') {
    // The family has had an all-clear on the word of a sighting that is now voided.
    const isReopened = freshIds.size > 0 && fresh.length === 0 && Boolean(issue.endedBy);
    issue.heldUntil = wait === 'none' || isReopened ? null : endOfWait(wait, tx.now);
    Object.assign(issue, NO_VOICES);
  }
  if (transition) {
    const statement = { type: 'sighted', ...wordsOf(telling.sighting) } as const;
    await applyTransition(tx, issueCase, transition, statement);
  } else announce(tx, issue.schoolId, { issueIds: [issue.id] });
  if (transition?.effect === 'raised') return;

  if (issue.heldUntil && (wait === 'none' || issue.heldUntil > endOfWait(wait, tx.now))) {
    issue.heldUntil = endOfWait(wait, tx.now);
    await climbLadder(tx, issueCase, wait === 'none');
  }
  const isFirstTaking = alarms.find(({ ground }) => ground === 'barred') === telling;
  if (isFirstTaking && fresh.includes(telling)) await tellWhoHasTheChild(tx, issueCase, wasHeld);
}

/** The ladder may have told everyone already. The end of a hold has just told the family. */
async function tellWhoHasTheChild(tx: Tx, issueCase: IssueCase, wasHeld: boolean): Promise<void> {
  const { issue, approved } = issueCase;
  const family = wasHeld ? [] : (['guardians'] as const);
  await sendNotice(
    tx,
    { schoolId: issue.schoolId, approved, issue },
    await recipientsOf(issueCase, [...family, 'teacher', 'office', 'head']),
    (each) => alertOf(issueCase, each),
  );
}

function evidenceOf({ cause, ground, telling }: Alarm<DaySighting>, timeZone: string): Evidence {
  const { by, rollCall, place, toName: to, bus, trip, observedAt, lastSeenAt } = telling;
  const lastSeen = lastSeenAt && wallClock(lastSeenAt, timeZone).time;
  const { time } = wallClock(observedAt, timeZone);
  return { cause, ground, by, time, rollCall, place, lastSeen, to, bus, trip };
}

/** Gives each pupil's issue of that day. A new one begins as settled, so that it is raised like any other. */
export async function provideIssues(tx: Tx, studentIds: string[], date: string): Promise<string[]> {
  const pupils = await tx.query(
    `select e.school_id, e.student_id, e.id as enrolment_id, issue.id as issue_id,
       own.status as school_status, parent.status as parent_status
     from enrolment e
     left join issue on (issue.student_id, issue.date) = (e.student_id, $2)
     left join ${markOn('$2', 'school')} own on true
     left join ${markOn('$2', 'parent')} parent on true
     where e.student_id = any($1) and ${enrolledOn('e', '$2')}`,
    [studentIds, date],
  );
  const settled = { parentResolved: true, schoolResolved: true, accountedFor: true, round: 0 };
  const added = pupils
    .filter(({ issueId }) => !issueId)
    .map(({ issueId: _, parentStatus, ...pupil }) => ({
      ...pupil,
      ...settled,
      ...{ id: randomUUID(), date, kind: 'missing' as const, kindSince: tx.now },
      parentStatus: asParentStatus(parentStatus),
    }));
  if (added.length > 0) await tx.em.insertMany(Issue, added);
  return [...pupils.flatMap(({ issueId }) => issueId ?? []), ...added.map(({ id }) => id)];
}
