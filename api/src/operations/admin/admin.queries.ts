import type { AdminSchool, AdminStats, AdminUser } from '#contracts/operations/admin';
import type { Page, PageQuery } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { ServiceSetting } from '#platform/entities/service';
import { onlyRow } from '#platform/run-statement';
import type { Sql, Tx } from '#platform/sql';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { membershipsOf } from '../../accounts/roles/memberships.js';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';
import { IS_REMOVABLE } from './remove-school.js';

type Search = PageQuery & { q: string };

export async function readStats(tx: Tx): Promise<AdminStats> {
  await tx.allowSlowStatements();
  const counts = await tx.query(
    `select (select count(*)::int from account) as user_count,
       (select count(*)::int from school) as school_count,
       (select count(*)::int from account where user_type = 'parent') as parent_count,
       (select count(*)::int from class) as class_count,
       (select count(*)::int from student) as student_count,
       (select count(*)::int from subject) as subject_count,
       (select count(*)::int from exam) as exam_count,
       (select count(*)::float8 from score) as mark_count,
       (select count(*)::float8 from mark where side = 'school') as attendance_count`,
    [],
  );
  return { ...onlyRow(counts), computedAt: tx.now.toISOString() };
}

export async function searchUsers(sql: Sql, query: Search): Promise<Page<AdminUser>> {
  const page = await readPage(
    sql,
    query,
    `select a.id, a.name, a.email, a.mobile,
      a.email_confirmed_at is not null as confirmed, a.suspended_at is not null as suspended,
      (select count(*)::int from session where account_id = a.id) as devices,
       jsonb_build_array(${latestFirst('a.created_at')}, a.name, a.id) as sort_key
     from account a left join (
       select account_id, string_agg(name, ' ') as names
       from staff join school on school.id = school_id group by account_id) schools on account_id = a.id
     where strpos(lower(concat_ws(' ', a.name, a.email, a.mobile, schools.names)), lower($1)) > 0`,
    [query.q.trim()],
  );
  const memberships = await membershipsOf(
    sql,
    page.items.map(({ id }) => id),
  );
  return mapPage(page, (user) => {
    const roles = memberships.get(user.id) ?? [];
    const { userType = 'school', role = null, schoolName = null } = roles[0] ?? {};
    return { ...user, userType, role, schoolName, roles };
  });
}

export function searchAllSchools(sql: Sql, query: Search): Promise<Page<AdminSchool>> {
  return readPage(
    sql,
    query,
    `select s.id, s.name, principal_name, address, s.city, s.state, s.phone, a.email as "head_email!",
      a.email_confirmed_at is not null as confirmed, approved_at is not null as approved,
      rejected_at is not null as rejected, ${IS_REMOVABLE} as removable,
      attendance_enabled, year_start_month,
      (select count(*)::int from student where school_id = s.id) as student_count,
       jsonb_build_array(rejected_at is not null, approved_at is not null, a.email_confirmed_at is null, s.name, s.id) as sort_key
     from school s
      join staff on staff.school_id = s.id and staff.role = 'head'
      join account a on a.id = staff.account_id
     where strpos(lower(concat_ws(' ', s.name, s.city, a.email)), lower($1)) > 0`,
    [query.q.trim()],
  );
}

export function searchPupils(
  sql: Sql,
  schoolId: string,
  query: Search,
): Promise<Reply<'GET /admin/schools/:id/students'>> {
  return readPage(
    sql,
    query,
    `select id, name, admission_no,
      (select ${CLASS_NAME} from enrolment e join class on class.id = e.class_id
       where e.student_id = student.id order by first_day desc limit 1) as "class_name!",
       jsonb_build_array(name, id) as sort_key
     from student
     where school_id = $1 and strpos(lower(concat_ws(' ', name, admission_no)), lower($2)) > 0`,
    [schoolId, query.q.trim()],
  );
}

export async function readAcademicYear({ em }: Sql): Promise<Reply<'GET /admin/academic-year'>> {
  return { startMonth: (await em.findOneOrFail(ServiceSetting, 1)).yearStartMonth };
}
