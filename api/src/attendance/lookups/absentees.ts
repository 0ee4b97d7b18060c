import type { Page, PageQuery } from '#contracts/fields';
import type { Absentee } from '#contracts/attendance/lookups';
import { GRADES } from '#domain/grades';
import type { Sql } from '#platform/sql';
import { markOn } from '#core/attendance/marks/mark-sql';
import { scopeOf } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { readPage } from '../../http/paging.js';
import { readSchoolDay } from '../../school/settings/find-school.js';

/** The pupils behind the `absent` of `GET /classes`, so a closed class has none. */
export async function listAbsentees(
  sql: Sql,
  caller: StaffCaller,
  query: PageQuery,
): Promise<Page<Absentee>> {
  const [wholeSchool, classIds] = scopeOf(caller);
  const { today } = await readSchoolDay(sql, caller.schoolId);
  return readPage<Absentee>(sql, query, {
    select: `student.id, student.name, class.id as class_id, grade, section, e.roll_no,
      m.status, parent.status as parent_status`,
    from: `class
      join enrolment e on e.class_id = class.id
        and $3::date between e.first_day and coalesce(e.last_day, 'infinity')
      join ${markOn('$3', 'school')} m on m.status in ('absent', 'leave')
      left join ${markOn('$3', 'parent')} parent on true
      join student on student.id = e.student_id`,
    where: `(class.school_id = $1 or class.id = any($2)) and not exists (
      select from class_closure c where c.class_id = class.id and $3 between c.first_day and c.last_day)`,
    key: ['array_position($4::text[], grade)', 'section', 'student.name', 'student.id'],
    values: [wholeSchool, classIds, today, GRADES],
  });
}
