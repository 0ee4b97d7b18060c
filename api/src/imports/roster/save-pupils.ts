import { announce, enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { lockClasses } from '#use-cases/marks/lock-classes';
import { replanAfter, writeRows } from '../write-rows.js';
import type { Move, Plan } from './plan.js';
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

  await writeRows(
    tx,
    schoolId,
    newClasses,
    (each) => each,
    `insert into class (school_id, id, grade, section)
     select $1, r.* from jsonb_to_recordset($2) as r(id uuid, grade text, section text)`,
  );
  await writeRows(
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
  await writeRows(
    tx,
    schoolId,
    plan.endedEnrolments,
    ({ id, lastDay }) => ({ id, lastDay }),
    `update enrolment e set last_day = least(e.last_day, r."lastDay")
     from jsonb_to_recordset($2) as r(id uuid, "lastDay" date)
     where e.school_id = $1 and e.id = r.id`,
  );
  await writeRows(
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
  if (plan.moves.length > 0) await carryHistory(tx, schoolId, plan.moves, today);
}

/** Marks and issues from the day of a move belong to the new class. The caller holds its lock. */
async function carryHistory(tx: Tx, schoolId: string, moves: Move[], today: string): Promise<void> {
  // A recount visits only days that have statistics, so the new class needs a row for each.
  const days = await writeRows<Move, { classId: string; date: string }>(
    tx,
    schoolId,
    moves,
    ({ studentId, fromId, to }) => ({
      studentId,
      fromId,
      toId: to.id,
      classId: to.schoolClass.id,
      day: to.firstDay,
    }),
    `with move as (
       select * from jsonb_to_recordset($2)
         as r("studentId" uuid, "fromId" uuid, "toId" uuid, "classId" uuid, day date)),
     issues as (
       update issue set enrolment_id = "toId" from move
       where student_id = "studentId" and enrolment_id = "fromId" and date >= day),
     marks as (
       update mark set enrolment_id = "toId" from move
       where student_id = "studentId" and enrolment_id = "fromId" and date >= day
       returning "classId" as class_id, date),
     stats as (
       insert into class_day_stat (school_id, class_id, date, counts)
       select distinct $1::uuid, class_id, date, '{}'::jsonb from marks on conflict do nothing)
     select distinct class_id, date from marks`,
  );
  // A comparison still queued for the old class would no longer find the pupil there.
  for (const day of days.filter(({ date }) => date === today))
    enqueue(tx, schoolId, 'compare', day);

  const earliest = new Map<string, string>();
  for (const { fromClassId, to } of moves) {
    for (const classId of [fromClassId, to.schoolClass.id]) {
      if (to.firstDay < (earliest.get(classId) ?? 'infinity')) earliest.set(classId, to.firstDay);
    }
  }
  for (const [classId, from] of earliest)
    enqueue(tx, schoolId, 'recount', { classId, from, to: 'infinity' });
  announce(tx, schoolId, { stale: [{ key: 'attendance' }, { key: 'issues' }] });
}
