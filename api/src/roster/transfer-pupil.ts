import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { addDays, formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Enrolment } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { carryHistory } from '#core/attendance/carry-history';
import type { StaffCaller } from '../access/caller.js';
import { findClass } from '../access/find-class.js';
import { enrolmentOn } from '../access/find-pupil.js';
import { fieldProblem } from '../http/problem.js';
import { lockPupil } from './lock-pupil.js';

/** Splits the enrolment that holds `from`, or starts a new one after the last. Later ones are kept. */
export async function transferPupil(
  tx: Tx,
  caller: StaffCaller,
  studentId: string,
  { classId, from }: Parsed<'POST /students/:id/transfer', 'body'>,
): Promise<void> {
  const { em } = tx;
  const { enrolments, current, today } = await lockPupil(tx, caller, studentId, [classId]);
  const { schoolId } = await findClass(tx, caller, classId);
  const last = enrolments.at(-1) ?? current;
  const holding = enrolmentOn(enrolments, from);
  if (!holding && from < last.firstDay) {
    throw fieldProblem(
      'not-enrolled',
      'from',
      t('must be a day when the pupil was enrolled, or after {{firstDay}}', {
        firstDay: formatDay(last.firstDay),
      }),
    );
  }
  const old = holding ?? last;
  const left = { enrolmentId: old.id, classId: old.classId };
  let enrolmentId = old.id;

  if (old.classId === classId && (holding || old.lastDay === addDays(from, -1))) {
    // Back into the same class with no gap: a withdrawal is taken back.
    if (old === last) old.lastDay = null;
  } else if (old.firstDay === from) {
    old.classId = classId;
    old.rollNo = null;
  } else {
    const lastDay = holding?.lastDay;
    if (holding) holding.lastDay = addDays(from, -1);
    await em.flush();
    enrolmentId = randomUUID();
    await em.insert(Enrolment, {
      id: enrolmentId,
      schoolId,
      studentId,
      classId,
      firstDay: from,
      lastDay,
    });
  }
  await em.flush();
  await carryHistory(
    tx,
    schoolId,
    [{ studentId, day: from, from: left, to: { enrolmentId, classId } }],
    today,
  );
}
