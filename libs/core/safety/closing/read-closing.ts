import type { ClosingCounts } from '#domain/closing-standings';
import { minutesAfter } from '#domain/safety/closing';
import {
  type BusWord,
  type Deadlines,
  deadlinesOf,
  FEW,
  latestOf,
  missingTime,
} from '#domain/safety/closing-times';
import type { Row, Sql } from '#platform/sql';
import type { ClosingShift } from './closing-shifts.js';
import { type PlacedPupil, placePupils } from './place-pupils.js';

/** The day's runs home, each with its last tick on of a pupil of those classes. */
const RUNS = `select run.bus_id, run.started_at, run.ended_at, ticks.loaded_at, ticks.heard_at
  from bus_run run
  cross join lateral (
    select max(observed_at) as loaded_at, max(arrived_at) as heard_at from sighting s
    where (s.school_id, s.run_id, s.kind) = ($1, run.id, 'boarded')
      and s.student_id in (select student_id from enrolment where class_id = any($3))) ticks
  where run.school_id = $1 and run.date = $2 and run.direction = 'home' and coalesce(run.shift_id = $4, true)` as const;

const DELAYS = `select bus_id, max(declared_at + make_interval(mins => minutes)) as "late_until!"
  from bus_delay
  where bus_id in (select id from bus where school_id = $1) and date = $2 and direction = 'home'
    and coalesce(shift_id = $3, true)
  group by bus_id` as const;

/** A run that loaded longer than this before a rider's home time was for other children. */
const SETS_OUT_MINUTES = 30;

export interface ClosingPupil extends PlacedPupil {
  /** Null for a pupil whom closing does not chase. */
  deadlines: Deadlines | null;
  isOfficeTold: boolean;
  isHeadTold: boolean;
}

/**
 * How each of the shift's pupils stands now, and what falls due next for those not handed over.
 * `dueAt` is when this look should have been taken.
 */
export async function readClosing(
  sql: Sql,
  shift: ClosingShift,
  dueAt = sql.now,
): Promise<ClosingPupil[]> {
  const { schoolId, date, shiftId, classes, rollDueAt, endsAt } = shift;
  const runs = await sql.query(RUNS, [schoolId, date, classes.map(({ id }) => id), shiftId]);
  const delays = await sql.query(DELAYS, [schoolId, date, shiftId]);
  const pupils = await placePupils(sql, shift);
  const chases = await sql.query('select * from closing_chase where student_id = any($1)', [
    pupils.filter(({ since }) => since).map(({ studentId }) => studentId),
  ]);
  const chaseOf = new Map(chases.map((each) => [each.studentId, each]));
  const lists = Map.groupBy(pupils, ({ busId, classId }) => busId ?? classId);

  return pupils.map((pupil) => {
    const { since, studentId } = pupil;
    if (!since) return { ...pupil, deadlines: null, isOfficeTold: false, isHeadTold: false };
    const list = lists.get(pupil.busId ?? pupil.classId) ?? [];
    const isOneOfMany = list.filter(({ standing }) => standing === pupil.standing).length > FEW;
    const own =
      pupil.standing === 'awaits-bus' ? runs.filter(({ busId }) => busId === pupil.busId) : [];
    const word = wordOf(own, since < rollDueAt ? since : rollDueAt);
    const standing = word && !isOneOfMany ? 'missed-bus' : pupil.standing;
    const lateUntil = latestOf([
      ...delays.filter(({ busId }) => busId === pupil.busId).map((delay) => delay.lateUntil),
      ...own.filter(({ endedAt, loadedAt }) => !endedAt && !loadedAt).map((run) => run.startedAt),
    ]);
    const heardAt = latestOf(list.map((each) => each.heardAt));
    const times = { since, rollDueAt, endsAt, lateUntil, heardAt };
    const due = deadlinesOf({ standing, word, isOneOfMany, ...times });
    const stored = chaseOf.get(studentId);
    const chase = stored && +stored.waitsSince === +since ? stored : undefined;
    return {
      ...{ ...pupil, standing },
      deadlines: due && { ...due, missingAt: missingTime(due, chase?.officeToldAt ?? dueAt) },
      isOfficeTold: chase !== undefined,
      isHeadTold: chase?.isHeadTold ?? false,
    };
  });
}

/** None if the bus has shown no sign of a working phone to a rider whose home time was then. */
function wordOf(runs: Row<typeof RUNS>[], homeTime: Date): BusWord | undefined {
  const from = minutesAfter(homeTime, -SETS_OUT_MINUTES);
  const words = runs.flatMap(({ startedAt, endedAt, loadedAt, heardAt }) => {
    if (loadedAt && heardAt) return { loadedAt, heardAt };
    return endedAt ? { loadedAt: startedAt, heardAt: endedAt } : [];
  });
  const last = words
    .filter(({ loadedAt }) => loadedAt >= from)
    .sort((a, b) => +a.loadedAt - +b.loadedAt)
    .at(-1);
  // A second round that has begun, and has sent no tick, may have her aboard.
  const isAnotherOut = runs.some(
    ({ startedAt, endedAt, loadedAt }) =>
      last && !endedAt && !loadedAt && startedAt > last.loadedAt,
  );
  return isAnotherOut ? undefined : last;
}

export function countStandings(pupils: Pick<ClosingPupil, 'standing'>[]): ClosingCounts {
  const counts: ClosingCounts = {};
  for (const { standing } of pupils) counts[standing] = (counts[standing] ?? 0) + 1;
  return counts;
}
