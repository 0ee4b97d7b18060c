import type { Tx } from '#platform/sql';
import { carryHistory } from '#core/attendance/marks/carry-history';
import { lockClasses } from '#core/school/roster/lock-classes';
import { queryInBatches, replanAfter } from '../../files/batches.js';
import type { Plan } from './plan.js';
import type { StoredClass } from './stored-roster.js';

export async function savePupils(
  tx: Tx,
  schoolId: string,
  plan: Plan,
  newClasses: StoredClass[],
  today: string,
): Promise<void> {
  const disturbed = plan.moves.flatMap(({ fromClassId, to }) => [fromClassId, to.schoolClass.id]);
  await lockClasses(tx, [...new Set(disturbed)]);

  await queryInBatches(
    tx,
    schoolId,
    newClasses,
    (each) => each,
    `insert into class (school_id, id, grade, section)
     select $1, r.* from jsonb_to_recordset($2) as r(id uuid, grade text, section text)`,
  );
  await queryInBatches(
    tx,
    schoolId,
    plan.students,
    ({ enrolment, present, ties, ...student }) => student,
    `insert into student (school_id, id, name, admission_no, pen, date_of_birth, address)
     select $1, r.* from jsonb_to_recordset($2)
       as r(id uuid, name text, "admissionNo" text, pen text, "dateOfBirth" date, address text)
     on conflict (id) do update set name = excluded.name, admission_no = excluded.admission_no,
       pen = excluded.pen, date_of_birth = excluded.date_of_birth, address = excluded.address`,
  );
  await replanAfter(tx, plan.students.size, 'student');
  await queryInBatches(
    tx,
    schoolId,
    plan.endedEnrolments,
    ({ id, lastDay }) => ({ id, lastDay }),
    `update enrolment e set last_day = least(e.last_day, r."lastDay")
     from jsonb_to_recordset($2) as r(id uuid, "lastDay" date)
     where e.school_id = $1 and e.id = r.id`,
  );
  await queryInBatches(
    tx,
    schoolId,
    plan.enrolments,
    ([{ schoolClass, ...enrolment }, studentId]) => ({
      ...enrolment,
      studentId,
      classId: schoolClass.id,
    }),
    `insert into enrolment (school_id, id, student_id, class_id, roll_no, first_day, last_day)
     select $1, r.* from jsonb_to_recordset($2)
       as r(id uuid, "studentId" uuid, "classId" uuid, "rollNo" text, "firstDay" date, "lastDay" date)
     on conflict (id) do update set class_id = excluded.class_id, roll_no = excluded.roll_no`,
  );
  const moves = plan.moves.map(({ studentId, fromId, fromClassId, to }) => ({
    studentId,
    day: to.firstDay,
    from: { enrolmentId: fromId, classId: fromClassId },
    to: { enrolmentId: to.id, classId: to.schoolClass.id },
  }));
  if (moves.length > 0) await carryHistory(tx, schoolId, moves, today);
}
