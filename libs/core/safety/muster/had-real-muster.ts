import type { Sql } from '#platform/sql';

/** Whether a real muster began on that day, ended or not. One that was called off was a mistake. */
export async function hadRealMuster(sql: Sql, schoolId: string, date: string): Promise<boolean> {
  const found = await sql.query(
    `select from muster
     where school_id = $1 and date = $2 and not is_drill and outcome is distinct from 'called-off'`,
    [schoolId, date],
  );
  return found.length > 0;
}
