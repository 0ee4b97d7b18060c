import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import type { Database } from '#platform/database';
import { Mark } from '#platform/entities/attendance';
import type { Tx } from '#platform/sql';
import type { Marking } from '#core/attendance/marks/marking';
import { correctMark, saveMarks } from '#core/attendance/marks/save-marks';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { fieldProblem, type Problem } from '../../http/problem.js';
import { enrolmentOn, type Pupil } from '../../school/access/find-pupil.js';
import { dayOf, lockedProblem, refuseCorrection, refuseMark } from './marks.policy.js';

/** Saves the caller's side's mark for one pupil, unless that mark is locked. */
export async function markPupil(
  db: Database,
  caller: Caller,
  pupil: Pupil,
  date: string,
  status: Status,
): Promise<void> {
  const refusal = refuseMark(caller, dayOf(pupil, date), status);
  if (refusal) throw refusal;
  const enrolment = enrolmentOn(pupil.enrolments, date);
  if (!enrolment) throw notEnrolled(pupil, date);

  const { classId, studentId } = enrolment;
  const outcome = await saveMarks(db, {
    ...markingOf(caller, pupil, date),
    ...{ markerName: caller.name, classId, studentId, today: pupil.today },
    marks: [{ studentId, status }],
  });
  if ('locked' in outcome) throw lockedProblem(outcome.locked);
  if ('notEnrolled' in outcome) throw notEnrolled(pupil, date);
}

/** With a reason, a mark passes the lock. */
export async function correctPupil(
  tx: Tx,
  caller: Caller,
  pupil: Pupil,
  date: string,
  { status, reason }: { status: Status; reason: string },
): Promise<void> {
  const refusal = refuseCorrection(caller, dayOf(pupil, date), status);
  if (refusal) throw refusal;
  const studentId = pupil.student.id;
  const enrolment = enrolmentOn(pupil.enrolments, date);
  // A mark that a withdrawal left behind can still be put right.
  if (!enrolment && (await tx.em.count(Mark, { studentId, date })) === 0)
    throw notEnrolled(pupil, date);

  const { id: enrolmentId, classId } = enrolment ?? pupil.current;
  const mark = { studentId, enrolmentId, classId, status };
  await correctMark(tx, markingOf(caller, pupil, date), mark, reason);
}

function markingOf(caller: Caller, { school }: Pupil, date: string): Marking {
  return { schoolId: school.id, date, side: sideOfCaller(caller), accountId: caller.accountId };
}

function notEnrolled({ student: { name } }: Pupil, date: string): Problem {
  const why = t('{{name}} is not enrolled on {{date}}', { name, date: formatDay(date) });
  return fieldProblem('not-enrolled', 'date', why);
}
