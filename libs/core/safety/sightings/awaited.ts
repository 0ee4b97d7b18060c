import { dayIn, wallClock } from '#domain/days';
import { isMissing } from '#domain/safety/issue';
import {
  afterAnswer,
  AWAITED_MINUTES,
  isBeingAwaited,
  LOOKING_SECONDS,
} from '#domain/safety/search';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { staffFor } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { tellOnce } from '../../messages/delivery/tell-once.js';
import { CLASS_NAME } from '../../school/roster/class-name-sql.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { applyTransition } from '../issues/apply-transition.js';
import { casesOf, stateOf } from '../issues/issue-case.js';
import { holdAbsence } from '../issues/ladder-progress.js';
import type { PupilWhereabouts } from './read-whereabouts.js';
import { wordsOf } from './tell-of-sightings.js';

/**
 * Asks each class's teacher, once, about the pupils who came after being saved absent, and books the
 * look at whether she has answered. The caller holds the classes' locks.
 */
export async function askTeachers(
  tx: Tx,
  pupils: Map<string, PupilWhereabouts>,
  date: string,
): Promise<void> {
  const arrivals = [...pupils.values()].flatMap(({ awaited }) => awaited ?? []);
  const fresh = await tellOnce(tx, arrivals, ({ studentId, id }) => ({
    studentId,
    date,
    what: `awaited ${id}`,
  }));
  if (fresh.length === 0) return;
  const rows = await tx.query(
    `select e.school_id, e.class_id, e.student_id, student.name, ${CLASS_NAME} as class_name,
       school.name as school, time_zone
     from enrolment e join student on student.id = e.student_id
     join class on class.id = e.class_id join school on school.id = e.school_id
     where e.student_id = any($1) and ${enrolledOn('e', '$2')} order by student.name`,
    [fresh.map(({ studentId }) => studentId), date],
  );
  const todays = rows.filter(({ timeZone }) => dayIn(tx.now, timeZone) === date);
  const dueAt = new Date(+tx.now + AWAITED_MINUTES * 60_000);

  for (const own of Map.groupBy(todays, ({ classId }) => classId).values()) {
    if (!own[0]) continue;
    const { schoolId, classId, className, school, timeZone } = own[0];
    const studentIds = own.map(({ studentId }) => studentId);
    const lines = own.map(({ studentId, name }) => {
      const { time } = wallClock(pupils.get(studentId)?.awaited?.observedAt ?? tx.now, timeZone);
      return `${name} (${time})`;
    });
    const teachers = await staffFor(tx, ['teacher'], { schoolId, classId, date, studentIds });
    await sendNotice(tx, { schoolId, approved: true, about: () => studentIds }, teachers, () => ({
      type: 'awaited',
      ...{ school, date, className, pupils: lines },
    }));
    enqueue(tx, schoolId, 'check-awaited', { schoolId, classId, date, studentIds }, dueAt);
  }
  const asked = todays.map(({ studentId }) => studentId);
  await spareFamilies(tx, pupils, asked, date, dueAt);
}

/**
 * A family that has not heard of the absence yet does not hear of it while the teacher is asked.
 * An arrival ends no search, so a search that is held stays held.
 */
async function spareFamilies(
  tx: Tx,
  pupils: Map<string, PupilWhereabouts>,
  studentIds: string[],
  date: string,
  dueAt: Date,
): Promise<void> {
  const untold = await tx.query(
    `select id from issue
     where student_id = any($1) and date = $2 and not accounted_for and causes = '["marks"]'
       and told_family_through < 0 and (kind = 'unexplained' or kind = 'missing' and held_until is not null)`,
    [studentIds, date],
  );
  if (untold.length === 0) return;
  for (const issueCase of await casesOf(
    tx,
    untold.map(({ id }) => id),
  )) {
    const { issue } = issueCase;
    const where = pupils.get(issue.studentId);
    if (!where?.awaited || !isBeingAwaited(where)) continue;
    if (isMissing(issue))
      await holdAbsence(tx, issue.id, new Date(+dueAt + LOOKING_SECONDS * 1000));
    else {
      const settled = { ...afterAnswer(stateOf(issue), 'school', true), endedBy: where.awaited.id };
      await applyTransition(tx, issueCase, settled, { type: 'sighted', ...wordsOf(where.awaited) });
    }
  }
  await tx.em.flush();
}
