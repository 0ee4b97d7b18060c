import type { Dispute } from '#contracts/attendance/marks';
import type { Page, PageQuery } from '#contracts/fields';
import type { Sql } from '#platform/sql';
import { isMissingOn } from '#core/attendance/marks/mark-sql';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { scopeOf } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { earliestFirst, mapPage, readPage } from '../../http/paging.js';

/** A teacher corrects only today, and so is asked only about today. */
export async function listDisputes(
  sql: Sql,
  caller: StaffCaller,
  query: PageQuery,
): Promise<Page<Dispute>> {
  const [wholeSchool, classIds] = scopeOf(caller);
  const page = await readPage(
    sql,
    query,
    `select d.student_id, student.name, ${CLASS_NAME} as class_name, d.date, d.due_at,
      m.status as saved, (select name from account where id = m.marked_by) as saved_by,
      d.status as doubted, (select name from account where id = d.raised_by) as doubted_by,
      ${isMissingOn('d.student_id', 'd.date')} as missing,
       jsonb_build_array(d.due_at is null, ${earliestFirst('d.raised_at')}, student.name, d.student_id, d.date, d.raised_by) as sort_key
     from mark_dispute d
      join mark m on (m.student_id, m.date, m.side) = (d.student_id, d.date, 'school')
      join enrolment e on e.id = m.enrolment_id
      join class on class.id = e.class_id
      join student on student.id = d.student_id
      join school on school.id = d.school_id
     where d.school_id = $1 and d.settled_at is null and (d.school_id = $2
      or e.class_id = any($3) and d.date = ($4::timestamptz at time zone school.time_zone)::date)`,
    [caller.schoolId, wholeSchool, classIds, sql.now],
  );
  return mapPage(page, (row) => ({ ...row, dueAt: row.dueAt?.toISOString() ?? null }));
}
