import { t } from '#domain/language';
import { Mark } from '#platform/entities/attendance';
import { Score } from '#platform/entities/exams';
import { GuardianLink, Student } from '#platform/entities/roster';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { Caller } from '../../http/caller.js';
import { Problem } from '../../http/problem.js';
import { lockPupil } from './lock-pupil.js';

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
