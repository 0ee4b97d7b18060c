import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { School } from '#platform/entities/schools';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { keepPastGrading } from '#core/results/report-cards/grading';
import { fieldProblem } from '../../http/problem.js';

export async function changeSettings(
  tx: Tx,
  schoolId: string,
  {
    ladder = {},
    timeZone,
    bellTime,
    yearStartMonth,
    week,
    ...preferences
  }: Parsed<'PATCH /school/settings', 'body'>,
): Promise<void> {
  if (preferences.gradeBands) await keepPastGrading(tx, schoolId);
  if (yearStartMonth) await keepPastGrading(tx, schoolId, yearStartMonth);
  const zone = timeZone && (await knownZone(tx, timeZone));
  await tx.query(
    `update school set ladders = ladders || $2, time_zone = coalesce($3, time_zone),
       bell_time = coalesce($4, bell_time), year_start_month = coalesce($5, year_start_month),
       week = coalesce($6, week), calendar_set_at = coalesce($7, calendar_set_at),
       morning_due_at = 'epoch'
     where id = $1`,
    [
      schoolId,
      ladder,
      zone,
      bellTime,
      yearStartMonth,
      week,
      (zone ?? bellTime ?? yearStartMonth ?? week) ? tx.now : null,
    ],
  );
  if (Object.keys(preferences).length > 0) await tx.em.nativeUpdate(School, schoolId, preferences);
  // Comparisons that wait for a bell look again, since the bell has moved.
  await tx.query(
    `update outbox set due_at = $2, run_at = $2
     where school_id = $1 and job = 'compare' and state = 'pending' and due_at > $2`,
    [schoolId, tx.now],
  );
  // Running ladders, too, look again at their next deadline.
  const running = await tx.query(
    `select id as issue_id from issue
     where school_id = $1 and not accounted_for and (next_step_at is not null or kind_since > $2::timestamptz - interval '12 hours')`,
    [schoolId, tx.now],
  );
  for (const step of running) enqueue(tx, schoolId, 'ladder-step', step);
  announce(tx, schoolId, { stale: [{ key: '*' }] });
}

/** Node and PostgreSQL each have their own list of zones, and both must know this one. */
async function knownZone(tx: Tx, timeZone: string): Promise<string> {
  const [known] = await tx.query(
    `select name as "name!" from pg_timezone_names where lower(name) = lower($1) and name ~ '/|^UTC$'`,
    [timeZone],
  );
  if (known) return known.name;
  throw fieldProblem('invalid-input', 'timeZone', t('must be a time zone, such as Asia/Kolkata'));
}
