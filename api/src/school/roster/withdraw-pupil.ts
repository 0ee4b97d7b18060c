import type { Parsed } from '#contracts/routes';
import { addDays, formatDay } from '#domain/days';
import { t } from '#domain/language';
import { dayInFull, doubtLastDay } from '#domain/school/enrolment-days';
import { Enrolment } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { voidFamilyInvitations } from '#core/school/invitations/void-invitations';
import { readWaitingPromotion } from '#core/school/promotion/promotion.queries';
import type { Moves } from '#core/school/roster/moves';
import type { Caller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { lockPupil } from './lock-pupil.js';
import { Questions } from './questions.js';

/** Marks after the last day are kept but no longer count, and an open issue stays open. */
export async function withdrawPupil(
  tx: Tx,
  caller: Caller,
  studentId: string,
  { lastDay, confirmed }: Parsed<'POST /students/:id/withdraw', 'body'>,
): Promise<Moves> {
  const { student, enrolments, current, school, today } = await lockPupil(tx, caller, studentId);
  const ending = enrolments.findLast(({ firstDay }) => firstDay <= lastDay);
  // Only a class that the pupil has yet to enter is dropped, or one to which they were promoted
  // and never came.
  const dropped = enrolments.filter(({ firstDay }) => firstDay > lastDay);
  const neverCame = student.promotedOn && !(await hasAttended(tx, studentId, student.promotedOn));
  const begun = dropped.findLast(
    ({ firstDay }) => firstDay <= today && !(neverCame && firstDay === student.promotedOn),
  );
  if (!ending || begun) {
    const joined = formatDay((begun ?? current).firstDay);
    throw fieldProblem(
      'not-enrolled',
      'lastDay',
      t('must not be before {{joined}}, when the pupil joined the class', { joined }),
    );
  }
  const questions = new Questions(confirmed);
  questions.weigh('lastDay', doubtLastDay(lastDay, today));
  await refuseIfLeavesEarlier(tx, ending, lastDay);
  questions.throwIfOpen();

  const to = { enrolmentId: ending.id, classId: ending.classId };
  const moves = [ending, ...dropped].map(({ id, classId }) => ({
    studentId,
    day: ending.lastDay && ending.lastDay < lastDay ? ending.lastDay : lastDay,
    from: { enrolmentId: id, classId },
    to,
  }));
  const finish = async (): Promise<void> => {
    await tx.em.nativeDelete(Enrolment, { id: dropped.map(({ id }) => id) });
    await voidFamilyInvitations(tx, { studentId });
    ending.lastDay = lastDay;
  };
  // Taking the promotion back must not bring back a pupil who was withdrawn in the old class.
  if (student.promotedOn && ending.firstDay < student.promotedOn) {
    student.promotedOn = student.formerlyPromotedOn;
    student.formerlyPromotedOn = null;
  }
  return { schoolId: school.id, today, moves, finish };
}

async function hasAttended(tx: Tx, studentId: string, since: string): Promise<boolean> {
  const days = await tx.query(
    `select from mark where student_id = $1 and date >= $2 and side = 'school'
       and status not in ('absent', 'leave', 'holiday') limit 1`,
    [studentId, since],
  );
  return days.length > 0;
}

async function refuseIfLeavesEarlier(tx: Tx, ending: Enrolment, lastDay: string): Promise<void> {
  const waiting = await readWaitingPromotion(tx, ending.schoolId);
  if (!waiting || lastDay < waiting.day || ending.firstDay >= waiting.day) return;
  if (waiting.nextClass(ending.studentId, ending.classId)) return;
  throw fieldProblem(
    'not-enrolled',
    'lastDay',
    t('With the promotion that is booked, this pupil leaves on {{day}}', {
      day: dayInFull(addDays(waiting.day, -1)),
    }),
  );
}
