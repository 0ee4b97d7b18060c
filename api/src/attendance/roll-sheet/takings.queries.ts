import type { RollCell } from '#contracts/attendance/roll-sheet';
import type { Span } from '#domain/school/calendar';
import type { Sql } from '#platform/sql';
import { closureOn } from '#core/school/calendar/closure-sql';
import { enrolledDuring, enrolledOn } from '#core/school/roster/enrolment-sql';

/** Less than this between taking and arrival is only a slow connection. */
const WAITED_MS = 120_000;

interface Taking {
  date: string;
  at: Date;
  arrivedAt: Date;
  by: string | null;
  counted: number;
  notSeen: number;
}

export function takenCell(taking: Taking, unmarked = 0): RollCell {
  const { at, arrivedAt, by, counted, notSeen } = taking;
  return {
    ...{ state: 'taken', at: at.toISOString(), by, counted, notSeen, unmarked },
    arrivedAt: +arrivedAt - +at >= WAITED_MS ? arrivedAt.toISOString() : null,
  };
}

/** The days on which the class had pupils. */
export function readClassDays(
  sql: Sql,
  classId: string,
  days: string[],
  timeZone: string,
): Promise<{ date: string; enrolled: number; closure: string | null; bellAt: Date }[]> {
  return sql.query(
    `select day as "date!", count(*)::int as enrolled, ${closureOn('$1', 'day')} as closure,
       (select (day + bell_time::time) at time zone $3 from class_shift where class_id = $1) as "bell_at!"
     from unnest($2::date[]) as day join enrolment e on e.class_id = $1 and ${enrolledOn('e', 'day')}
     group by day order by day`,
    [classId, days, timeZone],
  );
}

/**
 * A register is dated by its first mark, even one that has since been corrected, and by one made
 * ahead only if it has no other. Planned leave alone is no register.
 */
export function readRegisters(
  sql: Sql,
  classId: string,
  { from, to }: Span,
  timeZone: string,
): Promise<Taking[]> {
  return sql.query(
    `with own as (
       select m.* from enrolment e
       join mark m on (m.student_id, m.enrolment_id, m.side) = (e.student_id, e.id, 'school')
       where e.class_id = $1 and ${enrolledDuring('e', '$2::date', '$3::date')} and m.date between $2 and $3
     ), first_mark as (
       select distinct on (date) * from (
         select date, coalesce(taken_at, marked_at) as at, marked_at, marked_by
         from own where leave_note_id is null
         union all
         select h.date, coalesce(h.taken_at, h.marked_at), h.marked_at, h.marked_by
         from own join mark_history h using (student_id, date, side)
         where action = 'marked' and h.status <> 'leave' and own.leave_note_id is null) made
       order by date, (at at time zone $4)::date < date, at)
     select date as "date!", at as "at!", marked_at as "arrived_at!",
       (select name from account where id = marked_by) as by, counted, marked - counted as "not_seen!"
     from first_mark join (
       select date, count(*)::int as marked,
         count(*) filter (where status in ('present', 'late', 'half-day', 'on-duty'))::int as counted
       from own group by date) counts using (date)`,
    [classId, from, to, timeZone],
  );
}

export function readRolls(
  sql: Sql,
  classId: string,
  { from, to }: Span,
): Promise<(Taking & { rollCallId: string })[]> {
  return sql.query(
    `select date, roll_call_id, taken_at as at, arrived_at, taken_by as by, counted, not_seen
     from roll where class_id = $1 and date between $2 and $3`,
    [classId, from, to],
  );
}
