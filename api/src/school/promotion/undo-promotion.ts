import { t } from '#domain/language';
import { Promotion } from '#platform/entities/promotions';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockSchoolClasses } from '#core/school/roster/lock-classes';
import type { Moves } from '#core/school/roster/moves';
import { restoreEnrolments } from '#core/school/roster/new-year';
import { lockSchool, notePromotion } from '#core/school/settings/school';
import { carryRequests } from '#core/school/families/carry-requests';
import { Problem } from '../../http/problem.js';
import { readSchoolDay } from '../settings/find-school.js';
import { newClassesHaveMarks } from './promotion-state.js';

/** Until the new classes have marks, a promotion can be taken back whole. Classes that it made stay. */
export async function undoPromotion(tx: Tx, schoolId: string): Promise<Moves> {
  await tx.allowSlowStatements();
  await lockSchool(tx, schoolId);
  const { school, today } = await readSchoolDay(tx, schoolId);
  const day = school.promotedOn;
  if (!day) throw new Problem('already-decided', t('There is no promotion to take back'));
  await lockSchoolClasses(tx, schoolId);
  // Saving a mark waits for this lock, so none can slip in after the check.
  await tx.query(
    'select from enrolment where school_id = $1 and first_day >= $2 order by student_id for update',
    [schoolId, day],
  );
  if (await newClassesHaveMarks(tx, schoolId, day, today)) {
    throw new Problem(
      'already-decided',
      t(
        'The new classes have marks, so the promotion stays. Please move single pupils by transfer.',
      ),
    );
  }
  const { moves, finish } = await restoreEnrolments(tx, schoolId, day);
  await carryRequests(tx, schoolId, moves);
  await tx.em.nativeDelete(Promotion, { schoolId });
  notePromotion(school, null);
  announce(tx, schoolId, { stale: [{ key: 'school' }, { key: 'exams' }] });
  return { schoolId, today, moves, finish };
}
