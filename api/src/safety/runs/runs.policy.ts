import type { RunOfBus } from '#core/safety/runs/end-run';
import { DAY_MS } from '#domain/days';
import { Bus } from '#platform/entities/buses';
import { BusRun } from '#platform/entities/runs';
import type { Sql } from '#platform/sql';
import { actsForBus } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { notFound } from '../../http/problem.js';

// Someone who is taken off a crew reads nothing more. For a week they may still hand in what they
// did before then, and the rest of a run that was under way.

const HAND_IN_DAYS = 7;
/** A run that is left open, or is dated back, must not keep them on the crew all day. */
const PAST_DUE_MS = 30 * 60_000;

async function leftCrewAt(
  sql: Sql,
  { accountId }: StaffCaller,
  busId: string,
): Promise<Date | undefined> {
  const [former] = await sql.query(
    'select left_at from former_crew where (bus_id, account_id) = ($1, $2) and left_at > $3',
    [busId, accountId, new Date(+sql.now - HAND_IN_DAYS * DAY_MS)],
  );
  return former?.leftAt;
}

/** The bus, for something that the caller did at that time. Otherwise 404. */
export async function findBusAt(
  sql: Sql,
  caller: StaffCaller,
  busId: string,
  at: Date,
): Promise<Bus> {
  const { schoolId } = caller;
  const bus = await sql.em.findOne(Bus, { id: busId, schoolId });
  if (bus && actsForBus(caller, { schoolId, busId }) && at < (bus.removedAt ?? Infinity))
    return bus;
  const leftAt = bus && (await leftCrewAt(sql, caller, busId));
  if (bus && leftAt && at < leftAt) return bus;
  throw notFound('Bus');
}

/** The run, if the caller could act on it at that time. */
export async function runAt(
  sql: Sql,
  caller: StaffCaller,
  id: string,
  at: Date,
): Promise<BusRun | null> {
  const { schoolId } = caller;
  const run = await sql.em.findOne(BusRun, { schoolId, id });
  if (!run || actsForBus(caller, run)) return run;
  const leftAt = await leftCrewAt(sql, caller, run.busId);
  if (!leftAt || leftAt < run.startedAt) return null;
  const isUnderWay = at <= (run.endedAt ?? at) && +at <= +run.dueAt + PAST_DUE_MS;
  return at < leftAt || isUnderWay ? run : null;
}

export async function findRunAt(
  sql: Sql,
  caller: StaffCaller,
  id: string,
  at: Date,
): Promise<RunOfBus> {
  const run = await runAt(sql, caller, id, at);
  if (!run) throw notFound('Run');
  return { run, bus: await sql.em.findOneOrFail(Bus, run.busId) };
}
