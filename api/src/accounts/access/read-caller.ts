import { STAFF_BARS } from '#core/messages/delivery/barred-readers';

/**
 * SQL: the `Caller` of a sign-in that acts at a school or, if that is null, as a parent or an admin.
 * It has nothing of the account's other roles. There is no row if the sign-in has ended or the
 * account lacks the role, or if a promotion has made it one that needs a password that was not given.
 * `$2` is now, and `$3` is demo mode.
 */
export const callerOf = <Session extends string, School extends string>(
  sessionId: Session,
  schoolId: School,
) =>
  `select session.id as session_id, a.id as account_id, a.name, a.email, a.mobile, a.language,
       case when staff.role is null then a.user_type else 'school' end as user_type,
       staff.role, staff.school_id,
       array(
         select class_id from class_teacher t
         where t.account_id = a.id and t.school_id = staff.school_id and staff.role not in ('guard', 'attendant')
           and (only_on is null or only_on = ($2::timestamptz at time zone school.time_zone)::date)
       ) as class_ids,
       array(
         select class_id from class_teacher t
         where t.account_id = a.id and t.school_id = staff.school_id and staff.role = 'teacher'
         group by class_id having bool_and(only_on is not null)
           and bool_or(only_on = ($2::timestamptz at time zone school.time_zone)::date)
       ) as covered_class_ids,
       array(select bus_id from bus_crew where (account_id, school_id) = (a.id, staff.school_id)) as bus_ids,
       ${STAFF_BARS} as barred_from,
       (select coalesce(json_agg(json_build_object(
            'schoolId', l.school_id,
            'studentId', case when l.status = 'active' then l.student_id end,
            'classIds', array(
              select class_id from enrolment e where e.student_id = l.student_id and l.status = 'active')
          ) order by l.created_at), '[]')
        from guardian_link l
        where staff.role is null and l.account_id = a.id and l.status in ('pending', 'active')) as links
     from session
     join account a on a.id = session.account_id
     left join staff on staff.account_id = a.id and staff.school_id = ${schoolId}
     left join school on school.id = staff.school_id
     where session.id = ${sessionId} and (not a.is_demo or $3::boolean) and a.suspended_at is null
       and (staff.role is not null or ${schoolId} is null and a.user_type <> 'school')
       and (staff.role is null or staff.role in ('teacher', 'guard', 'attendant') or 'password' = any(session.proved_by))` as const;
