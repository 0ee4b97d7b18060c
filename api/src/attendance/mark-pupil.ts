import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { Mark } from '#platform/entities/attendance';
import { enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { type Caller, sideOfCaller } from '../access/caller.js';
import { enrolmentOn, findPupil } from '../access/find-pupil.js';
import { fieldProblem } from '../http/problem.js';
import { refuseCorrection, refuseMark } from './attendance.policy.js';
import { overwriteMark, saveMarks } from './write-marks.js';

/** Saves the caller's side's mark for one pupil. With a reason it is a correction, and passes the lock. */
export async function markPupil(
  tx: Tx,
  caller: Caller,
  studentId: string,
  date: string,
  { status, reason }: { status: Status; reason?: string },
): Promise<void> {
  const pupil = await findPupil(tx, caller, studentId);
  const { student, school, today } = pupil;
  const refuse = reason ? refuseCorrection : refuseMark;
  const refusal = refuse(
    caller,
    { classId: pupil.current.classId, date, today, attendanceEnabled: school.attendanceEnabled },
    status,
  );
  if (refusal) throw refusal;

  // A mark that a withdrawal left behind can still be put right.
  const leftBehind = reason && (await tx.em.count(Mark, { studentId, date })) > 0;
  const enrolment = enrolmentOn(pupil.enrolments, date) ?? (leftBehind ? pupil.current : null);
  if (!enrolment) {
    throw fieldProblem(
      'not-enrolled',
      'date',
      t('{{name}} is not enrolled on {{date}}', { name: student.name, date: formatDay(date) }),
    );
  }
  const marking = {
    schoolId: school.id,
    date,
    side: sideOfCaller(caller),
    accountId: caller.accountId,
  };
  const mark = { studentId, enrolmentId: enrolment.id, name: student.name, status };
  const changed = reason
    ? await overwriteMark(tx, marking, mark, reason)
    : (await saveMarks(tx, marking, [mark])) > 0;
  if (changed)
    enqueue(tx, school.id, 'compare', {
      classId: enrolment.classId,
      date,
      studentId,
      side: marking.side,
    });
}
