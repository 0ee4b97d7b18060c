import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Mark } from '#platform/entities/attendance';
import { Score } from '#platform/entities/exams';
import { GuardianLink, Student } from '#platform/entities/roster';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import type { Caller } from '../access/caller.js';
import { fieldProblem, Problem } from '../http/problem.js';
import { lockPupil } from './lock-pupil.js';
import type { LockedPupil } from './lock-pupil.js';

/** Moves the start of the first enrolment, but never past a mark. */
export async function changeJoiningDay(
  tx: Tx,
  { student, enrolments, current }: LockedPupil,
  joinedOn: string,
): Promise<void> {
  const [first = current] = enrolments;
  const earliest = await tx.em.findOne(
    Mark,
    { studentId: student.id },
    { orderBy: { date: 'asc' } },
  );
  const [latest] = [earliest?.date, first.lastDay].filter((day) => typeof day === 'string').sort();
  if (latest && joinedOn > latest) {
    const why =
      latest === earliest?.date ? t('the pupil has a mark') : t('the pupil left that class');
    throw fieldProblem(
      'not-enrolled',
      'joinedOn',
      t('The joining date cannot be after {{latest}}, when {{why}}', {
        latest: formatDay(latest),
        why,
      }),
    );
  }
  first.firstDay = joinedOn;
}

/** For a pupil entered by mistake. Anyone with a history is withdrawn instead. */
export async function deletePupil(tx: Tx, caller: Caller, studentId: string): Promise<void> {
  const { em } = tx;
  const { school, current } = await lockPupil(tx, caller, studentId);
  // Saving a mark waits for this lock, so none can slip in between the check and the deletion.
  await tx.query('select from enrolment where student_id = $1 for update', [studentId]);
  if (
    (await em.count(Mark, { studentId })) +
      (await em.count(Score, { studentId })) +
      (await em.count(GuardianLink, { studentId, status: 'active' })) >
    0
  ) {
    throw new Problem(
      'in-use',
      t(
        'This pupil has attendance, exam marks or a linked parent, so please withdraw them instead',
      ),
    );
  }
  await em.nativeDelete(Student, studentId);
  announce(tx, school.id, { stale: [{ key: 'roster', classId: current.classId }] });
}
