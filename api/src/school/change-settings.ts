import type { Parsed } from '#contracts/routes';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { fieldProblem } from '../http/problem.js';

export async function changeSettings(
  tx: Tx,
  schoolId: string,
  { timeZone, ladder = {} }: Parsed<'PATCH /school/settings', 'body'>,
): Promise<void> {
  await tx.query(
    'update school set time_zone = coalesce($2, time_zone), ladders = ladders || $3 where id = $1',
    [schoolId, timeZone && (await knownZone(tx, timeZone)), JSON.stringify(ladder)],
  );
  if (!timeZone) return;
  // Comparisons that wait for a bell look again, since the bell has moved.
  await tx.query(
    `update outbox set due_at = $2, run_at = $2
     where school_id = $1 and job = 'compare' and state = 'pending' and due_at > $2`,
    [schoolId, tx.now],
  );
  announce(tx, schoolId, { stale: [{ key: '*' }] });
}

/** Node and PostgreSQL each have their own list of zones, and both must know this one. */
async function knownZone(tx: Tx, timeZone: string): Promise<string> {
  const [known] = await tx.query<{ name: string }>(
    `select name from pg_timezone_names where lower(name) = lower($1) and name ~ '/|^UTC$'`,
    [timeZone],
  );
  if (known) return known.name;
  throw fieldProblem('invalid-input', 'timeZone', 'must be a time zone, such as Asia/Kolkata');
}
