import { t } from '#domain/language';
import { Enrolment } from '#platform/entities/roster';
import { SchoolClass } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { carryHistory, type Move } from '#core/attendance/carry-history';
import { lockClasses } from '#core/attendance/lock-classes';
import { Problem } from '../http/problem.js';
import { readSchoolDay } from '../school/find-school.js';
import { lockSchool } from '../school/lock-school.js';

/** Until its first day, a promotion can be taken back whole. Classes that it created stay, empty. */
export async function undoPromotion(tx: Tx, schoolId: string): Promise<void> {
  await lockSchool(tx, schoolId);
  const { school, today } = await readSchoolDay(tx, schoolId);
  const day = school.promotedOn;
  if (!day || day <= today)
    throw new Problem('already-decided', t('No promotion is waiting for its first day'));
  await lockClasses(
    tx,
    (await tx.em.find(SchoolClass, { schoolId })).map(({ id }) => id),
  );

  // A pupil withdrawn since then is no longer marked as promoted, and is left alone.
  const moves = await tx.query<Move>(
    `select student.id as student_id, $2::date as day,
       json_build_object('enrolmentId', later.id, 'classId', later.class_id) as "from",
       json_build_object('enrolmentId', ended.id, 'classId', ended.class_id) as "to"
     from student
     join enrolment ended on ended.student_id = student.id and ended.last_day = $2::date - 1
     join enrolment later on later.student_id = student.id and (later.id = ended.id or later.first_day >= $2)
     where student.school_id = $1 and student.promoted_on = $2`,
    [schoolId, day],
  );
  await carryHistory(tx, schoolId, moves, today);
  const dropped = moves.filter(({ from, to }) => from.enrolmentId !== to.enrolmentId);
  await tx.em.nativeDelete(Enrolment, { id: dropped.map(({ from }) => from.enrolmentId) });
  await tx.query(
    `update enrolment set last_day = student.last_day_before_promotion
     from student where student.id = student_id and enrolment.id = any($1)`,
    [moves.map(({ to }) => to.enrolmentId)],
  );
  await tx.query(
    'update student set promoted_on = null where school_id = $1 and promoted_on = $2',
    [schoolId, day],
  );
  school.promotedOn = null;
}
