import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Invitation } from '#platform/entities/accounts';
import { Enrolment } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { carryHistory } from '#core/attendance/carry-history';
import type { Caller } from '../access/caller.js';
import { fieldProblem } from '../http/problem.js';
import { lockPupil } from './lock-pupil.js';

/** Marks after the last day are kept but no longer count, and an open issue stays open. */
export async function withdrawPupil(
  tx: Tx,
  caller: Caller,
  studentId: string,
  lastDay: string,
): Promise<void> {
  const { student, enrolments, current, school, today } = await lockPupil(tx, caller, studentId);
  const ending = enrolments.findLast(({ firstDay }) => firstDay <= lastDay);
  // Only a class that the pupil has yet to enter, after a promotion for instance, is dropped.
  const dropped = enrolments.filter(({ firstDay }) => firstDay > lastDay);
  const begun = dropped.findLast(({ firstDay }) => firstDay <= today);
  if (!ending || begun) {
    const joined = formatDay((begun ?? current).firstDay);
    throw fieldProblem(
      'not-enrolled',
      'lastDay',
      t('must not be before {{joined}}, when the pupil joined the class', { joined }),
    );
  }
  const to = { enrolmentId: ending.id, classId: ending.classId };
  const moves = [ending, ...dropped].map(({ id, classId }) => ({
    studentId,
    day: ending.lastDay && ending.lastDay < lastDay ? ending.lastDay : lastDay,
    from: { enrolmentId: id, classId },
    to,
  }));
  await carryHistory(tx, school.id, moves, today);
  await tx.em.nativeDelete(Enrolment, { id: dropped.map(({ id }) => id) });
  await tx.em.nativeDelete(Invitation, { studentId });
  ending.lastDay = lastDay;
  student.promotedOn = null;
}
