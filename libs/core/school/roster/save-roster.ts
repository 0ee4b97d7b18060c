import { queryInBatches, replanAfter } from '#platform/batches';
import type { Enrolment, Student } from '#platform/entities/roster';
import type { SchoolClass } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';

// Many rows at once, for an import or the demo. The caller has checked them.

type Given<Entity, Needed extends keyof Entity> = Pick<Entity, Needed> & Partial<Entity>;

export async function addClasses(
  tx: Tx,
  schoolId: string,
  classes: Given<SchoolClass, 'id' | 'grade' | 'section'>[],
): Promise<void> {
  await tx.query(
    `insert into class (school_id, id, grade, section, capacity)
     select $1, r.* from jsonb_to_recordset($2) as r(id uuid, grade text, section text, capacity int)`,
    [schoolId, JSON.stringify(classes)],
  );
}

/** For `moveClasses`, which keeps their past. */
export async function noteClassesShift(
  tx: Tx,
  classIds: string[],
  shiftId: string | null,
): Promise<void> {
  await tx.query('update class set shift_id = $2 where id = any($1)', [classIds, shiftId]);
}

/** Adds each pupil, or replaces the details of the one with that id. */
export async function savePupils(
  tx: Tx,
  schoolId: string,
  pupils: Given<Student, 'id' | 'name'>[],
): Promise<void> {
  await queryInBatches(
    tx,
    schoolId,
    pupils,
    (pupil) => pupil,
    `insert into student (school_id, id, name, admission_no, pen, date_of_birth, address)
     select $1, r.* from jsonb_to_recordset($2)
       as r(id uuid, name text, "admissionNo" text, pen text, "dateOfBirth" date, address text)
     on conflict (id) do update set name = excluded.name, admission_no = excluded.admission_no,
       pen = excluded.pen, date_of_birth = excluded.date_of_birth, address = excluded.address`,
  );
  await replanAfter(tx, pupils.length, 'student');
}

/** Adds each enrolment, or gives the one with that id its new class and roll number. */
export async function saveEnrolments(
  tx: Tx,
  schoolId: string,
  enrolments: Given<Enrolment, 'id' | 'studentId' | 'classId' | 'firstDay'>[],
): Promise<void> {
  await queryInBatches(
    tx,
    schoolId,
    enrolments,
    (enrolment) => enrolment,
    `insert into enrolment (school_id, id, student_id, class_id, roll_no, first_day, last_day)
     select $1, r.* from jsonb_to_recordset($2)
       as r(id uuid, "studentId" uuid, "classId" uuid, "rollNo" text, "firstDay" date, "lastDay" date)
     on conflict (id) do update set class_id = excluded.class_id, roll_no = excluded.roll_no`,
  );
}

/** One that already ends earlier is left as it is. */
export async function endEnrolments(
  tx: Tx,
  schoolId: string,
  enrolments: Pick<Enrolment, 'id' | 'lastDay'>[],
): Promise<void> {
  await queryInBatches(
    tx,
    schoolId,
    enrolments,
    ({ id, lastDay }) => ({ id, lastDay }),
    `update enrolment e set last_day = least(e.last_day, r."lastDay")
     from jsonb_to_recordset($2) as r(id uuid, "lastDay" date)
     where e.school_id = $1 and e.id = r.id`,
  );
}
