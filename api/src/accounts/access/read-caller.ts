import { STAFF_BARS } from '#core/messages/delivery/barred-readers';
import type { Sql } from '#platform/sql';
import type { Caller } from '../../http/caller.js';

/** SQL: a `Caller` for each sign-in that has not ended. `$2` is now, and `$3` is demo mode. */
export const CALLERS =
  `select session.id as session_id, a.id as account_id, a.name, a.email, a.user_type, a.language,
       staff.role, staff.school_id,
       array(
         select class_id from class_teacher t
         where t.account_id = a.id and staff.role <> 'guard'
           and (only_on is null or only_on = ($2::timestamptz at time zone school.time_zone)::date)
       ) as class_ids,
       array(
         select class_id from class_teacher t where t.account_id = a.id and staff.role = 'teacher'
         group by class_id having bool_and(only_on is not null)
           and bool_or(only_on = ($2::timestamptz at time zone school.time_zone)::date)
       ) as covered_class_ids,
       ${STAFF_BARS} as barred_from,
       (select coalesce(json_agg(json_build_object(
            'schoolId', l.school_id,
            'studentId', case when l.status = 'active' then l.student_id end,
            'classIds', array(
              select class_id from enrolment e where e.student_id = l.student_id and l.status = 'active')
          ) order by l.created_at), '[]')
        from guardian_link l
        where a.user_type = 'parent' and l.account_id = a.id and l.status in ('pending', 'active')) as links
     from session
     join account a on a.id = session.account_id
     left join staff on staff.account_id = a.id
     left join school on school.id = staff.school_id
     where (not a.is_demo or $3::boolean) and a.suspended_at is null
       and (a.user_type <> 'school' or staff.role is not null)` as const;

export async function readCaller(
  sql: Sql,
  sessionId: string,
  demoMode: boolean,
): Promise<Caller | undefined> {
  const [caller] = await sql.query(`${CALLERS} and session.id = $1`, [
    sessionId,
    sql.now,
    demoMode,
  ]);
  return caller;
}
