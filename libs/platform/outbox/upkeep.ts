import type { Tx } from '../sql.js';
import { deleteOld, type Runner, statement } from '../upkeep.js';

export const pruneParkedJobs = statement(
  deleteOld('outbox', 'parked_as is not null and run_at < $1'),
);

/** Jobs for the pupil or their records go, parked ones too. Jobs for several go on without them. */
export async function eraseFromJobs(
  tx: Tx,
  schoolId: string,
  studentId: string,
  recordIds: string[],
): Promise<void> {
  await tx.query(
    `delete from outbox where school_id = $1
       and coalesce(payload->>'studentId', payload->>'issueId', payload->>'deliveryId') = any($2)`,
    [schoolId, [studentId, ...recordIds]],
  );
  await tx.query(
    `update outbox set payload = case job
       when 'announce' then jsonb_set(payload, '{stale}', '[{"key": "*"}]')
       else jsonb_set(payload, '{studentIds}', (payload->'studentIds') - $2::text) end
     where school_id = $1 and job in ('announce', 'daily-progress', 'check-awaited', 'check-run', 'check-stop') and strpos(payload::text, $2) > 0`,
    [schoolId, studentId],
  );
}

/** A job left in Redis names outbox rows by id. No new row may get an id that was ever used. */
export const skipUsedJobIds = statement(
  `select setval(pg_get_serial_sequence('outbox', 'id'), (extract(epoch from clock_timestamp()) * 1e6)::bigint)`,
);

/** For the searches that a restore has restarted at $1. */
export const queueRestartedSearches = statement(
  `insert into outbox (school_id, job, queue, payload, due_at, run_at)
   select school_id, 'ladder-step', 'urgent', jsonb_build_object('issueId', id), $1, $1
   from issue where next_step_at = $1 and steps_told is null and kind = 'missing' and not accounted_for`,
);

/** For a restore at $1. The looks that were missed are due now, or dropped if their day is over. */
export async function restartWaits(sql: Runner, now: Date): Promise<void> {
  const waits = `job in ('close-day', 'check-awaited') and due_at < $1`;
  await sql.queryUnprepared(
    `delete from outbox using school where school.id = school_id and ${waits}
       and coalesce((payload->>'date')::date, (due_at at time zone time_zone)::date)
         < ($1::timestamptz at time zone time_zone)::date`,
    [now],
  );
  await sql.queryUnprepared(`update outbox set due_at = $1, run_at = $1 where ${waits}`, [now]);
}

const HELD = 'Held back by a restore. Retrying it may repeat an alert.';

/** Drops all other jobs, and parks the comparisons that are due until `takeHeldComparisons`. */
export async function keepOnlyJobs(sql: Runner, kept: string[], now: Date): Promise<void> {
  await sql.queryUnprepared('delete from outbox where job <> all($1)', [kept]);
  await sql.queryUnprepared(
    `update outbox set state = 'pending', queued_as = null, queued_at = null where state = 'queued'`,
    [],
  );
  await sql.queryUnprepared(
    `update outbox set state = 'parked', parked_as = gen_random_uuid(), last_error = '${HELD}'
     where job = 'compare' and state = 'pending' and due_at <= $1`,
    [now],
  );
}

export const takeHeldComparisons = statement(
  `delete from outbox where last_error = '${HELD}' returning payload, due_at`,
);
