import type { RegisterRow } from '#contracts/attendance/marks';
import type { Sql } from '#platform/sql';

type Approach = NonNullable<RegisterRow['approach']>;

/** How each of those pupils first came that day, if by bus or through the gate, or that she is on her way by bus. */
export async function readApproaches(
  sql: Sql,
  schoolId: string,
  studentIds: string[],
  date: string,
): Promise<Map<string, Approach>> {
  const rows = await sql.query(
    `select distinct on (s.student_id) s.student_id, bus.name as bus,
       to_char(s.observed_at at time zone (select time_zone from school where id = $1), 'HH24:MI') as "time!"
     from sighting s
     left join bus_run run on (run.school_id, run.id) = (s.school_id, s.run_id)
     left join bus on bus.id = run.bus_id
     where s.student_id = any($2) and s.date = $3
       and (s.kind = 'gate-in' or s.kind = 'seen' and (s.source = 'gate' or run.direction = 'to-school'))
       and not exists (select from sighting v where (v.student_id, v.date, v.voids) = (s.student_id, s.date, s.id))
     order by s.student_id, s.observed_at`,
    [schoolId, studentIds, date],
  );
  const coming = await sql.query(
    `select pupil as "student_id!", coalesce(
       (select bus.name from sighting s
        join bus_run run on (run.school_id, run.id) = (s.school_id, s.run_id) join bus on bus.id = run.bus_id
        where (s.student_id, s.date, s.kind) = (pupil, $3, 'boarded') order by s.observed_at desc limit 1),
       (select name from bus_rider join bus on bus.id = bus_id where (student_id, direction) = (pupil, 'to-school'))) as bus
     from unnest($2::uuid[]) as pupil
     where exists (select from bus where school_id = $1) and on_the_way_until(pupil, $3) > $4
       and not exists (
         select from mark where (student_id, date, side) = (pupil, $3, 'school') and status in ('present', 'late', 'leave'))
       and not exists (select from mark where (student_id, date, side, status) = (pupil, $3, 'parent', 'absent'))`,
    [schoolId, studentIds, date, sql.now],
  );
  const approaches = new Map<string, Approach>();
  for (const { studentId, bus } of coming)
    approaches.set(studentId, { kind: 'on-the-way', time: null, bus });
  for (const { studentId, bus, time } of rows)
    approaches.set(studentId, { kind: bus ? 'bus' : 'gate', time, bus });
  return approaches;
}
