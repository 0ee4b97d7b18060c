import type { RegisterRow } from '#contracts/attendance/marks';
import type { Sql } from '#platform/sql';

export type Approach = NonNullable<RegisterRow['approach']>;

/** How each of those pupils first came that day, if by bus or through the gate. */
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
  return new Map(
    rows.map(({ studentId, bus, time }) => [studentId, { kind: bus ? 'bus' : 'gate', time, bus }]),
  );
}
