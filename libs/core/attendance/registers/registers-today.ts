import { isWorkingDay } from '#domain/school/calendar';
import { GRADES } from '#domain/grades';
import type { School } from '#platform/entities/schools';
import type { Row, Sql } from '#platform/sql';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { CLASS_NAME } from '../../school/roster/class-name-sql.js';
import { closedOn } from '../../school/calendar/closure-sql.js';
import { markOn } from '../marks/mark-sql.js';

const ENROLLED = `e.class_id = class.id and ${enrolledOn('e', '$2')}` as const;

/** A class's statistics say how many are marked, unless a job has yet to bring them up to date. */
const REGISTERS = `select class.id as class_id, ${CLASS_NAME} as class_name,
    enrolled, marked, hours.week as "week!",
    ($2::date + hours.bell_time::time) at time zone $4 as "bell_at!",
    array(
      select distinct name from class_teacher t join account on account.id = t.account_id
      where t.class_id = class.id and (only_on is null or only_on = $2)) as teachers
  from class
  join class_shift hours on hours.class_id = class.id
  cross join lateral (
    select count(*)::int as enrolled from enrolment e where ${ENROLLED} offset 0) pupils
  cross join lateral (
    select case when class.id::text = any(array(
        select payload ->> 'classId' from outbox
        where school_id = $1 and job in ('compare', 'recount') and not payload @> '{"side": "parent"}'))
      then (
        select case when bool_or(m.leave_note_id is null) then count(*)::int else 0 end
        from enrolment e, ${markOn('$2', 'school')} m where ${ENROLLED})
      else (
        select coalesce(sum(value::int), 0)::int from class_day_stat s, jsonb_each_text(counts)
        where (s.class_id, s.date) = (class.id, $2))
      end as marked) taken
  where class.school_id = $1 and enrolled > 0
    and not ${closedOn('class.id', '$2')}
  order by array_position($3, grade), section` as const;

export type ExpectedRegister = Row<typeof REGISTERS>;

/** The registers that today calls for. */
export async function expectedRegisters(
  sql: Sql,
  school: School,
  date: string,
): Promise<ExpectedRegister[]> {
  if (!school.attendanceEnabled) return [];
  const registers = await sql.query(REGISTERS, [school.id, date, GRADES, school.timeZone]);
  return registers.filter(({ week }) => isWorkingDay(week, date));
}
