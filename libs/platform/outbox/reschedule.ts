import type { Sql } from '../sql.js';

/** Makes due now the school's comparisons that are waiting for a bell. */
export async function compareNow(sql: Sql, schoolId: string): Promise<void> {
  await sql.query(
    `update outbox set due_at = $2, run_at = $2
     where school_id = $1 and job = 'compare' and state = 'pending' and due_at > $2`,
    [schoolId, sql.now],
  );
}

/** Gives nothing if no job is parked under that id. */
export async function retryParkedJob(
  sql: Sql,
  parkedAs: string,
): Promise<{ id: string; job: string } | undefined> {
  const [row] = await sql.query(
    `update outbox set state = 'pending', parked_as = null, failures = 0, run_at = $2
     where parked_as = $1 returning id, job`,
    [parkedAs, sql.now],
  );
  return row;
}
