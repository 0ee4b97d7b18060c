import { daysOf } from '#domain/school/calendar';
import { SchoolClass } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { lockClasses } from '../../school/roster/lock-classes.js';
import { recount } from '../../attendance/statistics/recount.js';
import { DEMO } from './school.js';

/** Also keeps two processes from filling in the same days. */
export async function lockDemoClasses(tx: Tx): Promise<string[]> {
  const classes = await tx.em.find(SchoolClass, { schoolId: DEMO.schoolId });
  const ids = classes.map(({ id }) => id);
  await lockClasses(tx, ids);
  return ids;
}

/**
 * Marks every unmarked pupil from `from` to `today`, but for the demo child's class today: about
 * 85% present, 10% absent and 5% late, by a hash of pupil and day. Sundays are off unless it is
 * today. The two sides always agree, so this raises no issue.
 */
export async function fillDemoDays(tx: Tx, from: string, today: string): Promise<void> {
  const classIds = await lockDemoClasses(tx);
  await tx.query(
    `with day as (
       select $2::date + n as date from generate_series(0, $3::date - $2::date) as n
     ), drawn as materialized (
       select e.student_id, e.id as enrolment_id, day.date,
         least($8, (day.date + time '08:05') at time zone school.time_zone) as at,
         coalesce(
           (select status from mark m where m.student_id = e.student_id and m.date = day.date
            order by side desc limit 1),
           case when draw < absences then 'absent' when draw < absences + 13 then 'late' else 'present' end
         ) as status,
         exists (select from mark m where m.student_id = e.student_id and m.date = day.date
           and side = 'school') as taken
       from school join enrolment e on e.school_id = school.id cross join day, lateral (
         select get_byte(decode(md5(e.student_id::text || day.date - date '2000-01-01'), 'hex'), 0) as draw,
           case when e.student_id = $5 then 15
             else (array[5, 10, 13, 18, 20, 26, 36, 77])[get_byte(uuid_send(e.student_id), 0) % 8 + 1]
           end as absences) luck
       where school.id = $1 and ${enrolledOn('e', 'day.date')}
         and case when day.date = $3 then e.class_id <> $4 else extract(isodow from day.date) < 7 end
     )
     insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_by, marked_at)
     select $1, student_id, enrolment_id, date, 'school', status, true, $6::uuid, at
     from drawn where not taken
     union all
     select $1, student_id, enrolment_id, date, 'parent',
       case when status = 'late' then 'present' else status end, true,
       case when student_id = $5 then $7::uuid end, at - interval '35 minutes'
     from drawn where not taken and (status = 'absent' or student_id = $5)
     on conflict do nothing`,
    [DEMO.schoolId, from, today, DEMO.classId, DEMO.childId, DEMO.headId, DEMO.parentId, tx.now],
  );
  // The planner must know that the tables are no longer empty.
  await tx.query('analyze mark, enrolment', []);
  const days = daysOf({ from, to: today }).flatMap((date) =>
    classIds.map((classId) => ({ classId, date })),
  );
  await recount(tx, days);
}
