import { t } from '#domain/language';
import { Promotion } from '#platform/entities/promotions';
import { SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { carryHistory } from '#core/attendance/marks/carry-history';
import { lockClasses } from '#core/school/roster/lock-classes';
import { carryRequests } from '#core/school/families/carry-requests';
import { Problem } from '../../http/problem.js';
import { readSchoolDay } from '../settings/find-school.js';
import { lockSchool } from '#core/school/settings/lock-school';
import { newClassesHaveMarks } from './promotion-state.js';

/** Until the new classes have marks, a promotion can be taken back whole. Classes that it made stay. */
export async function undoPromotion(tx: Tx, schoolId: string): Promise<void> {
  await tx.allowSlowStatements();
  await lockSchool(tx, schoolId);
  const { school, today } = await readSchoolDay(tx, schoolId);
  const day = school.promotedOn;
  if (!day) throw new Problem('already-decided', t('There is no promotion to take back'));
  await lockClasses(
    tx,
    (await tx.em.find(SchoolClass, { schoolId })).map(({ id }) => id),
  );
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
  await restoreEnrolments(tx, schoolId, day, today);
  await tx.em.nativeDelete(Promotion, { schoolId });
  school.promotedOn = null;
  announce(tx, schoolId, { stale: [{ key: 'school' }, { key: 'exams' }] });
}

/** A transfer that was booked before the promotion stays, and so does a last day given since. */
async function restoreEnrolments(
  tx: Tx,
  schoolId: string,
  day: string,
  today: string,
): Promise<void> {
  const moves = await tx.query(
    `select student.id as student_id, $2::date as day,
       json_build_object('enrolmentId', later.id, 'classId', later.class_id) as "from",
       json_build_object('enrolmentId', ended.id, 'classId', ended.class_id) as "to",
       case when later.id = ended.id then last_day_before_promotion else later.last_day end as last_day
     from student
     join enrolment ended on ended.student_id = student.id and ended.last_day = $2::date - 1
     join enrolment later on later.student_id = student.id and (later.id = ended.id
       or later.first_day between $2 and coalesce(last_day_before_promotion, 'infinity'))
     where student.school_id = $1 and student.promoted_on = $2
     order by later.first_day`,
    [schoolId, day],
  );
  await carryHistory(tx, schoolId, moves, today);
  await carryRequests(tx, schoolId, moves);
  const dropped = moves.filter(({ from, to }) => from.enrolmentId !== to.enrolmentId);
  await tx.query('delete from enrolment where id = any($1)', [
    dropped.map(({ from }) => from.enrolmentId),
  ]);
  const lastDays = new Map(moves.map(({ to, lastDay }) => [to.enrolmentId, lastDay]));
  await tx.query(
    `update enrolment set last_day = r.last_day
     from unnest($1::uuid[], $2::date[]) as r(id, last_day) where enrolment.id = r.id`,
    [[...lastDays.keys()], [...lastDays.values()]],
  );
  await tx.query(
    `update student set promoted_on = formerly_promoted_on, formerly_promoted_on = null
     where school_id = $1 and promoted_on = $2`,
    [schoolId, day],
  );
}
