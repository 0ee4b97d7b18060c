import { t } from '#domain/language';
import { isOnRunsDay } from '#domain/safety/run';
import type { BusRun } from '#platform/entities/runs';
import type { Sql } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { runAt } from './runs.policy.js';

interface Given {
  studentId: string;
  kind: string;
  runId?: string;
  observedAt: Date;
  date: string;
  field: string;
}

/**
 * Checks those that name a run, and gives each the run's day. `isInCare` is set where the crew may
 * release the child: she rides that bus, or is ticked on that run.
 */
export async function checkRunSightings<Each extends Given>(
  sql: Sql,
  caller: StaffCaller,
  timeZone: string,
  given: Each[],
): Promise<(Each & { isInCare?: boolean })[]> {
  const runs = new Map<string, { run: BusRun; inCare: Set<string> }>();
  for (const [runId, own] of Map.groupBy(given, (each) => each.runId)) {
    if (!runId) continue;
    const last = own.reduce((a, b) => (b.observedAt > a.observedAt ? b : a));
    const run = await runAt(sql, caller, runId, last.observedAt);
    if (!run) throw fieldProblem('not-found', `${last.field}.runId`, t('is not a run of your bus'));
    const boardings = own.filter(({ kind }) => kind === 'boarded');
    const stale = boardings.find(({ observedAt }) => !isOnRunsDay(run, observedAt, timeZone));
    if (stale) {
      const why = t("is a run of an earlier day. Start today's run first.");
      throw fieldProblem('invalid-input', `${stale.field}.runId`, why);
    }
    const known = own.some(({ kind }) => kind === 'released') ? await readInCare(sql, run) : [];
    const inCare = new Set([...known, ...boardings].map(({ studentId }) => studentId));
    runs.set(runId, { run, inCare });
  }
  return given.map((each) => {
    const found = runs.get(each.runId ?? '');
    if (!found) return each;
    return { ...each, date: found.run.date, isInCare: found.inCare.has(each.studentId) };
  });
}

function readInCare(sql: Sql, { busId, schoolId, id }: BusRun): Promise<{ studentId: string }[]> {
  return sql.query(
    `select student_id as "student_id!" from bus_rider where bus_id = $1
     union select student_id from sighting where (school_id, run_id, kind) = ($2, $3, 'boarded')`,
    [busId, schoolId, id],
  );
}
