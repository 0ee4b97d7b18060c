import { t } from '#domain/language';
import { CLOCK_SLACK_MS } from '#domain/safety/left-aboard';
import { isOnRunsDay } from '#domain/safety/run';
import type { BusRun } from '#platform/entities/runs';
import { Sighting } from '#platform/entities/sightings';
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
  const runs = new Map<string, { run: BusRun; inCare: Set<string>; offAt: Map<Given, Date> }>();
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
    runs.set(runId, { run, inCare, offAt: await redate(sql, caller, run, own) });
  }
  return given.map((each) => {
    const found = runs.get(each.runId ?? '');
    if (!found) return each;
    const { run, inCare, offAt } = found;
    const observedAt = offAt.get(each) ?? each.observedAt;
    return { ...each, observedAt, date: run.date, isInCare: inCare.has(each.studentId) };
  });
}

/**
 * A phone sends its ticks in order. So one that is dated before the run began, of a child whom this
 * person has since ticked on, waited while the clock jumped. It is put just after that boarding.
 */
async function redate(
  sql: Sql,
  { accountId: madeBy }: StaffCaller,
  { schoolId, id: runId, startedAt }: BusRun,
  given: Given[],
): Promise<Map<Given, Date>> {
  const early = given.filter(({ observedAt }) => +observedAt + CLOCK_SLACK_MS < +startedAt);
  if (early.length === 0) return new Map();
  const boardings = await sql.em.find(
    Sighting,
    { schoolId, runId, madeBy, kind: 'boarded', observedAt: { $gte: startedAt } },
    { orderBy: { observedAt: 'desc' } },
  );
  const inOrder = early.toSorted((a, b) => +a.observedAt - +b.observedAt);
  return new Map(
    inOrder.flatMap((each, index) => {
      const boarding = boardings.find(({ studentId }) => studentId === each.studentId);
      return boarding ? [[each, new Date(+boarding.observedAt + 1 + index)] as const] : [];
    }),
  );
}

function readInCare(sql: Sql, { busId, schoolId, id }: BusRun): Promise<{ studentId: string }[]> {
  return sql.query(
    `select student_id as "student_id!" from bus_rider where bus_id = $1
     union select student_id from sighting where (school_id, run_id, kind) = ($2, $3, 'boarded')`,
    [busId, schoolId, id],
  );
}
