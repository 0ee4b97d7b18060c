import { randomUUID } from 'node:crypto';
import type { Tx } from '#platform/sql';
import type { Move, Moves } from './moves.js';

/** Each enrolment ends on the eve of `day`, and the next starts. A pupil with no next class leaves. */
export async function enrolAnew(
  tx: Tx,
  schoolId: string,
  day: string,
  seats: { id: string; enrolmentId: string; classId: string }[],
  nextClassIds: Map<string, string>,
): Promise<Move[]> {
  const moves = seats.map(({ id: studentId, enrolmentId, classId }) => {
    const from = { enrolmentId, classId };
    const next = nextClassIds.get(studentId);
    return { studentId, day, from, to: next ? { enrolmentId: randomUUID(), classId: next } : from };
  });
  await tx.query(
    `with noted as (
       update student set promoted_on = $2, formerly_promoted_on = promoted_on,
         last_day_before_promotion = e.last_day
       from enrolment e where e.id = any($1) and e.student_id = student.id)
     update enrolment set last_day = $2::date - 1 where id = any($1)`,
    [seats.map(({ enrolmentId }) => enrolmentId), day],
  );
  const starting = moves.filter(({ from, to }) => from !== to);
  // Where two pupils would share a roll number, one who was held back or came second gives it up.
  await tx.query(
    `insert into enrolment (id, school_id, student_id, class_id, roll_no, first_day, last_day)
     select r.id, $1, old.student_id, r.class_id,
       case when row_number() over (
           partition by r.class_id, lower(old.roll_no) order by old.class_id = r.class_id, r.place) = 1
         and not exists (
           select from enrolment taken
           where taken.class_id = r.class_id and lower(taken.roll_no) = lower(old.roll_no)
             and coalesce(taken.last_day, 'infinity') >= $2)
         then old.roll_no end,
       $2, student.last_day_before_promotion
     from unnest($3::uuid[], $4::uuid[], $5::uuid[]) with ordinality as r(old_id, id, class_id, place)
     join enrolment old on old.id = r.old_id join student on student.id = old.student_id`,
    [
      schoolId,
      day,
      starting.map(({ from }) => from.enrolmentId),
      starting.map(({ to }) => to.enrolmentId),
      starting.map(({ to }) => to.classId),
    ],
  );
  return moves;
}

/** Undoes `enrolAnew`. A transfer that was booked before it stays, and so does a last day given since. */
export async function restoreEnrolments(
  tx: Tx,
  schoolId: string,
  day: string,
): Promise<Pick<Moves, 'moves' | 'finish'>> {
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
  const finish = async (): Promise<void> => {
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
  };
  return { moves, finish };
}
