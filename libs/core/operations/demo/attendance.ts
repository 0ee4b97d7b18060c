import { daysOf } from '#domain/school/calendar';
import type { Tx } from '#platform/sql';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { lockSchoolClasses } from '../../school/roster/lock-classes.js';
import type { NewMark } from '../../attendance/marks/mark-rows.js';
import { addPastMarks } from '../../attendance/marks/save-marks.js';
import { recount } from '../../attendance/statistics/recount.js';
import { DEMO } from './school.js';

/** Also keeps two processes from filling in the same days. */
export async function lockDemoClasses(tx: Tx): Promise<string[]> {
  return (await lockSchoolClasses(tx, DEMO.schoolId)).map(({ id }) => id);
}

/**
 * Marks every unmarked pupil from `from` to `today`, but for the demo child's class today: about
 * 85% present, 10% absent and 5% late, by a hash of pupil and day. Sundays are off unless it is
 * today. The two sides always agree, so this raises no issue.
 */
export async function fillDemoDays(tx: Tx, from: string, today: string): Promise<void> {
  const classIds = await lockDemoClasses(tx);
  const unmarked = await tx.query(
    `select e.student_id, e.id as enrolment_id, day.date as "date!",
       least($6, (day.date + hours.bell_time::time + interval '5 minutes') at time zone school.time_zone) as "marked_at!",
       coalesce(
         (select status from mark m where m.student_id = e.student_id and m.date = day.date),
         case when draw < absences then 'absent' when draw < absences + 13 then 'late' else 'present' end
       ) as status
     from school join enrolment e on e.school_id = school.id
       join class_shift hours on hours.class_id = e.class_id,
       (select $2::date + n as date from generate_series(0, $3::date - $2::date) as n) as day,
       lateral (
         select get_byte(decode(md5(e.student_id::text || day.date - date '2000-01-01'), 'hex'), 0) as draw,
           case when e.student_id = $5 then 15
             else (array[5, 10, 13, 18, 20, 26, 36, 77])[get_byte(uuid_send(e.student_id), 0) % 8 + 1]
           end as absences) luck
     where school.id = $1 and ${enrolledOn('e', 'day.date')}
       and case when day.date = $3 then e.class_id <> $4 else extract(isodow from day.date) < 7 end
       and not exists (select from mark m where (m.student_id, m.date, side) = (e.student_id, day.date, 'school'))`,
    [DEMO.schoolId, from, today, DEMO.classId, DEMO.childId, tx.now],
  );
  const marks = unmarked.map((day): NewMark => ({ ...day, side: 'school', markedBy: DEMO.headId }));
  for (const day of unmarked) {
    const markedBy = day.studentId === DEMO.childId ? DEMO.parentId : null;
    if (day.status !== 'absent' && !markedBy) continue;
    const status = day.status === 'late' ? 'present' : day.status;
    const markedAt = new Date(day.markedAt.getTime() - 35 * 60_000);
    marks.push({ ...day, side: 'parent', status, markedBy, markedAt });
  }
  await addPastMarks(tx, DEMO.schoolId, marks);
  // The planner must know that the tables are no longer empty.
  await tx.query('analyze mark, enrolment', []);
  const days = daysOf({ from, to: today }).flatMap((date) =>
    classIds.map((classId) => ({ classId, date })),
  );
  await recount(tx, days);
}
