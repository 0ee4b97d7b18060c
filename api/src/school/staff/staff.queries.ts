import type { Page, PageQuery } from '#contracts/fields';
import type { StaffMember } from '#contracts/school/staff';
import type { Sql } from '#platform/sql';
import { readPage } from '../../http/paging.js';

export function listStaff(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Page<StaffMember>> {
  return readPage(
    sql,
    query,
    `select a.id, a.name, a.email, a.mobile as phone, role,
      array(
        select class_id from class_teacher
        where school_id = $1 and account_id = a.id and only_on is null) as class_ids,
      (select coalesce(json_agg(json_build_object('id', id, 'classId', class_id, 'date', only_on) order by only_on), '[]')
       from class_teacher
       where school_id = $1 and account_id = a.id
         and only_on >= ($2::timestamptz at time zone school.time_zone)::date) as substitutions,
       jsonb_build_array(role, a.name, a.id) as sort_key
     from staff join account a on a.id = account_id join school on school.id = school_id
     where school_id = $1`,
    [schoolId, sql.now],
  );
}
