import type { Side } from '#domain/marks';
import { afterAnswer } from '#domain/safety/search';
import { isStopQuestion } from '#domain/stop-question';
import type { Tx } from '#platform/sql';
import { tellOnce } from '../../messages/delivery/tell-once.js';
import { applyTransition } from '../issues/apply-transition.js';
import { askAboutStop } from '../issues/ask-about-stop.js';
import { casesOf, type IssueCase, stateOf } from '../issues/issue-case.js';
import { provideIssues } from '../issues/raise-searches.js';
import {
  type DaySighting,
  type PupilWhereabouts,
  readWhereabouts,
} from '../sightings/read-whereabouts.js';
import { wordsOf } from '../sightings/tell-of-sightings.js';

// Whoever calls these holds the classes' locks.

const isAtNoStop = ({ kind, source, direction }: DaySighting): boolean =>
  kind === 'not-seen' && source === 'bus' && direction === 'to-school';

/** The record that she was not at her stop, while nothing else is known of her. */
export function missedStop({ state, record }: PupilWhereabouts): DaySighting | undefined {
  if (state !== 'not-arrived') return undefined;
  return record.sightings.findLast((each) => isAtNoStop(each) && !each.isVoided);
}

/** A guardian's "left for school" may come after the bus has passed the stop. */
export async function askAfterMarks(
  tx: Tx,
  days: { studentId?: string; date: string; side?: Side }[],
): Promise<void> {
  const marked = days.filter(({ studentId, side }) => studentId && side !== 'school');
  for (const [date, own] of Map.groupBy(marked, (day) => day.date))
    await followStops(
      tx,
      own.flatMap(({ studentId }) => studentId ?? []),
      date,
    );
}

/** Asks the guardians of those who left for school and were not at their stop, and stops asking once there is word. */
export async function followStops(tx: Tx, studentIds: string[], date: string): Promise<void> {
  const rows = await tx.query(
    `select student.id as student_id, issue.id as open_id, parent.status as parent_status,
       ($3::timestamptz at time zone time_zone)::date = $2 and not exists (
         select from mark where (student_id, date, side) = (student.id, $2, 'school')) as "is_awaited!"
     from student join school on school.id = student.school_id
     left join issue on (issue.student_id, issue.date) = (student.id, $2) and not issue.accounted_for
     left join mark parent on (parent.student_id, parent.date, parent.side) = (student.id, $2, 'parent')
     where student.id = any($1) and exists (
       select from sighting where (student_id, date, kind, source) = (student.id, $2, 'not-seen', 'bus'))`,
    [studentIds, date, tx.now],
  );
  if (rows.length === 0) return;
  const pupils = await readWhereabouts(
    tx,
    rows.map(({ studentId }) => studentId),
    date,
  );

  for (const issueCase of await casesOf(
    tx,
    rows.flatMap(({ openId }) => openId ?? []),
  )) {
    const where = pupils.get(issueCase.issue.studentId);
    if (where && isStopQuestion(issueCase.issue) && !missedStop(where))
      await stopAsking(tx, issueCase, where);
  }
  // Once the register has her absent, the marks raise the alarm.
  const unasked = rows.flatMap(({ studentId, openId, parentStatus, isAwaited }) => {
    const where = pupils.get(studentId);
    const sighting = where && missedStop(where);
    const hasLeft = parentStatus === 'present' || parentStatus === 'half-day';
    if (!sighting || !hasLeft || !isAwaited || openId) return [];
    // If the tick that answered the question is voided, it is asked again.
    const voided = where.record.sightings.filter(({ isVoided }) => isVoided).length;
    return { studentId, date, what: `stop ${voided}`, sighting, parentStatus };
  });
  for (const { studentId, sighting, parentStatus } of await tellOnce(tx, unasked, (each) => each))
    for (const issueCase of await casesOf(tx, await provideIssues(tx, [studentId], date)))
      await askAboutStop(tx, issueCase, sighting, parentStatus);
  await tx.em.flush();
}

/** She has been seen since, even by a plain tick, or the record was a slip. */
async function stopAsking(
  tx: Tx,
  issueCase: IssueCase,
  { record }: PupilWhereabouts,
): Promise<void> {
  const seen = record.sightings.findLast(({ kind, isVoided }) => kind !== 'not-seen' && !isVoided);
  const voidedBy = record.sightings.findLast(isAtNoStop)?.voidedBy;
  const statement = seen
    ? ({ type: 'sighted', ...wordsOf(seen) } as const)
    : voidedBy && ({ type: 'stop-voided', by: voidedBy.by } as const);
  if (!statement) return;
  await applyTransition(
    tx,
    issueCase,
    afterAnswer(stateOf(issueCase.issue), 'school', false),
    statement,
  );
}
