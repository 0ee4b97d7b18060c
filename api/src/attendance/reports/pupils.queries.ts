import { GRADES } from '#domain/grades';
import type { Row, Sql } from '#platform/sql';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { runsSchool } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import type { Pupil } from '../../school/access/find-pupil.js';
import { findClass } from '../../school/access/find-class.js';
import { BY_ROLL_NUMBER } from '../../school/roster/roster-sql.js';

const ENROLLED = `select e.student_id, student.name, e.roll_no, student.admission_no,
    e.class_id, ${classNameOn('$3::date')} as class_name
  from class join enrolment e on e.class_id = class.id join student on student.id = e.student_id
  where class.school_id = $1 and ($2::uuid[] is null or class.id = any($2))
    and ${enrolledOn('e', '$3')}
  order by array_position($4::text[], class.grade), class.section, ${BY_ROLL_NUMBER}` as const;

export type Listed = Row<typeof ENROLLED>;

export type SchoolDay = Pick<Pupil, 'school' | 'today'>;

/** Who was enrolled on a day in the caller's classes, or in one of them, in the register's order. */
export async function listEnrolled(
  sql: Sql,
  caller: StaffCaller,
  date: string,
  classId?: string,
): Promise<Listed[]> {
  if (classId) await findClass(sql, caller, classId);
  const own = runsSchool(caller, caller.schoolId) ? null : caller.classIds;
  return sql.query(ENROLLED, [caller.schoolId, classId ? [classId] : own, date, GRADES]);
}

export const idsOf = (pupils: Listed[]): string[] => pupils.map(({ studentId }) => studentId);

const PUPILS_AT_ONCE = 250;

/** Works through a school a few classes at a time, so that a large one never holds up other requests. */
export async function fewAtATime<Item, Result>(
  pupils: Item[],
  work: (few: Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let from = 0; from < pupils.length; from += PUPILS_AT_ONCE)
    results.push(...(await work(pupils.slice(from, from + PUPILS_AT_ONCE))));
  return results;
}
