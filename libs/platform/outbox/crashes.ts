import type { Row, Sql } from '../sql.js';

// A job that crashes the worker throws nothing, so each run is counted before it starts. The jobs
// that ran beside it are counted too. To tell them apart, a row that has twice not finished is a
// suspect, and a worker runs its suspects one at a time. Only the one that crashes is then parked.

const SUSPECT_AT = 3;
const PARK_AT = SUSPECT_AT + 4;

const START = `with started as (
       update outbox set unfinished_runs = unfinished_runs + (unfinished_runs < $2)::int
       where id = any($1) and state = 'queued' returning *)
     select id, school_id, payload, due_at, failures, unfinished_runs >= $2 as is_suspect,
       coalesce(request_id, gen_random_uuid()) as request_id,
       -- The count has to outlive the worker, not PostgreSQL, so it need not wait for the disk.
       set_config('synchronous_commit', 'off', true)
     from started order by id`;
export type StartedRow = Row<typeof START>;

/** The rows that are still to be done. A suspect is not counted until its own turn comes. */
export function startRows(sql: Sql, ids: string[]): Promise<StartedRow[]> {
  return sql.query(START, [ids, SUSPECT_AT]);
}

/** Counts a suspect's run, or parks it if three such runs have not finished. Gives its state. */
export async function startSuspect(sql: Sql, id: string): Promise<string | undefined> {
  const [parked] = await sql.query(
    `update outbox set state = 'parked', parked_as = gen_random_uuid(), run_at = $3,
       failures = failures + unfinished_runs - 1, unfinished_runs = 0,
       last_error = 'The worker stopped each time that it ran this job'
     where id = $1 and state = 'queued' and unfinished_runs + 1 >= $2 returning state`,
    [id, PARK_AT, sql.now],
  );
  const [counted] = await sql.query(
    `update outbox set unfinished_runs = unfinished_runs + 1
     where id = $1 and state = 'queued' returning state`,
    [id],
  );
  return (parked ?? counted)?.state;
}
