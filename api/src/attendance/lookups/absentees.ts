import type { Page, PageQuery } from '#contracts/fields';
import type { Absentee } from '#contracts/attendance/lookups';
import { GRADES } from '#domain/grades';
import type { Sql } from '#platform/sql';
import { markOn } from '#core/attendance/marks/mark-sql';
import { closedOn } from '#core/school/calendar/closure-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { asParentStatus } from '#domain/marks';
import { scopeOf } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { mapPage, readPage } from '../../http/paging.js';
import { readSchoolDay } from '../../school/settings/find-school.js';

/** The pupils behind the `absent` of `GET /classes`, so a closed class has none. */
export async function listAbsentees(
  sql: Sql,
  caller: StaffCaller,
  query: PageQuery,
): Promise<Page<Absentee>> {
  const [wholeSchool, classIds] = scopeOf(caller);
  const { today } = await readSchoolDay(sql, caller.schoolId);
  const page = await readPage(
    sql,
    query,
    `select student.id, student.name, class.id as class_id, grade, section, e.roll_no,
      m.status, parent.status as parent_status,
       jsonb_build_array(array_position($4::text[], grade), section, student.name, student.id) as sort_key
     from class
      join enrolment e on e.class_id = class.id
        and ${enrolledOn('e', '$3::date')}
      join ${markOn('$3', 'school')} m on m.status in ('absent', 'leave')
      left join ${markOn('$3', 'parent')} parent on true
      join student on student.id = e.student_id
     where (class.school_id = $1 or class.id = any($2)) and not ${closedOn('class.id', '$3')}`,
    [wholeSchool, classIds, today, GRADES],
  );
  return mapPage(page, (row) => ({ ...row, parentStatus: asParentStatus(row.parentStatus) }));
}
