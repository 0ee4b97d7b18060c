import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Mark } from '#platform/entities/attendance';
import type { Tx } from '#platform/sql';
import { fieldProblem } from '../../http/problem.js';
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
