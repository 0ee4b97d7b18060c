import type { StaffRole, UserType } from '#domain/roles';
import { type Language } from '#domain/language';
import type { Side } from '#domain/marks';
import type { Sql } from '#platform/sql';
import { duePromotions } from '#core/school/promotion/start-promotion';

/** Who is asking and what is theirs, as the database has it now. */
export interface Caller {
  sessionId: string;
  accountId: string;
  name: string;
  email: string;
  userType: UserType;
  language: Language | null;
  role: StaffRole | null;
  /** For staff only. */
  schoolId: string | null;
  /** The classes that a teacher has today. */
  classIds: string[];
  /** Those of them that the teacher has only as today's substitute. */
  coveredClassIds: string[];
  /** A parent's links, oldest first. Pupil and classes are known only once a link is active. */
  links: { schoolId: string; studentId: string | null; classIds: string[] }[];
  /** The caller's schools in which a promotion has reached its day, and has yet to start. */
  schoolsToPromote: string[];
}

export interface StaffCaller extends Caller {
  role: StaffRole;
  schoolId: string;
}

/** Sign-ins that have ended are left out. */
const CALLERS =
  `select session.id as session_id, a.id as account_id, a.name, a.email, a.user_type, a.language,
       staff.role, staff.school_id,
       array(
         select class_id from class_teacher t
         where t.account_id = a.id and a.user_type = 'school'
           and (only_on is null or only_on = ($2::timestamptz at time zone school.time_zone)::date)
       ) as class_ids,
       array(
         select class_id from class_teacher t where t.account_id = a.id and staff.role = 'teacher'
         group by class_id having bool_and(only_on is not null)
           and bool_or(only_on = ($2::timestamptz at time zone school.time_zone)::date)
       ) as covered_class_ids,
       (select coalesce(json_agg(json_build_object(
            'schoolId', l.school_id,
            'studentId', case when l.status = 'active' then l.student_id end,
            'classIds', array(
              select class_id from enrolment e where e.student_id = l.student_id and l.status = 'active')
          ) order by l.created_at), '[]')
        from guardian_link l
        where a.user_type = 'parent' and l.account_id = a.id and l.status in ('pending', 'active')) as links,
       array(${duePromotions('$2')} and p.school_id = any(
         staff.school_id || array(select school_id from guardian_link where account_id = a.id))
       ) as schools_to_promote
     from session
     join account a on a.id = session.account_id
     left join staff on staff.account_id = a.id
     left join school on school.id = staff.school_id
     where (not a.is_demo or $3::boolean) and a.suspended_at is null
       and (a.user_type <> 'school' or staff.role is not null)` as const;

export function readCaller(
  sql: Sql,
  sessionId: string,
  demoMode: boolean,
): Promise<Caller | undefined> {
  return sql.lookUp(`${CALLERS} and session.id = $1::uuid`, [sessionId, sql.now, demoMode]);
}

export function readCallers(sql: Sql, sessionIds: string[], demoMode: boolean): Promise<Caller[]> {
  return sql.query(`${CALLERS} and session.id = any($1)`, [sessionIds, sql.now, demoMode]);
}

export function sideOfCaller(caller: Caller): Side {
  return caller.userType === 'parent' ? 'parent' : 'school';
}
