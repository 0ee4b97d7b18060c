import { enrolledOn } from '#core/school/roster/enrolment-sql';
import type { Sql } from '#platform/sql';

export interface SchoolPupil {
  name: string;
  /** Null if the pupil is not enrolled on that day. */
  classId: string | null;
}

/**
 * For what any member of staff may do about any pupil of their school. In the order asked, with
 * nothing for an id that is not one of the school's pupils.
 */
export async function findSchoolPupils(
  sql: Sql,
  schoolId: string,
  asked: { studentId: string; date: string }[],
): Promise<(SchoolPupil | undefined)[]> {
  const rows = await sql.query(
    `select student.name, e.class_id
     from unnest($2::uuid[], $3::date[]) with ordinality as asked(student_id, date, n)
     left join student on (student.school_id, student.id) = ($1, asked.student_id)
     left join enrolment e on e.student_id = student.id and ${enrolledOn('e', 'asked.date')}
     order by n`,
    [schoolId, asked.map(({ studentId }) => studentId), asked.map(({ date }) => date)],
  );
  return rows.map(({ name, classId }) => (name === null ? undefined : { name, classId }));
}
