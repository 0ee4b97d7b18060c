import type { Sql } from '#platform/sql';
import type { Caller } from '../../http/caller.js';

/** The riders of the caller's buses, and whoever else has boarded one of them that day. */
export async function readChildrenInCare(
  sql: Sql,
  { busIds, schoolId }: Caller,
  date: string,
): Promise<Set<string>> {
  if (busIds.length === 0) return new Set();
  const rows = await sql.query(
    `select student_id from bus_rider where bus_id = any($1)
     union
     select s.student_id from bus_run run join sighting s on (s.school_id, s.run_id) = (run.school_id, run.id)
     where run.school_id = $2 and run.bus_id = any($1) and run.date = $3`,
    [busIds, schoolId, date],
  );
  return new Set(rows.map(({ studentId }) => studentId));
}
