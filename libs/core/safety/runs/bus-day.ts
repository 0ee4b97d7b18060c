import { wallClock } from '#domain/days';
import { type Delay, dueAt, nearestRun } from '#domain/safety/run';
import { type Direction, DIRECTIONS } from '#domain/school/buses';
import type { Bus } from '#platform/entities/buses';
import { BusDelay, BusRun } from '#platform/entities/runs';
import { School } from '#platform/entities/schools';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { readShifts } from './read-passengers.js';

/** A phone that hands in an old run sends its ticks and its end next. Nobody is chased meanwhile. */
export const HAND_IN_MS = 120_000;

/** Something that the crew or the office did, at the server's time for it. */
export interface Act {
  at: Date;
  by: string;
}

export interface Leg {
  direction: Direction;
  shiftId?: string | null;
}

export interface BusDay {
  bus: Bus;
  school: School;
  date: string;
  /** Oldest first. */
  runs: BusRun[];
  delays: BusDelay[];
}

/**
 * Changes to one bus's runs take turns. Whoever needs class locks too takes those first, as a
 * sighting does, whose foreign key then waits for these rows.
 */
export async function lockBusDay(tx: Tx, bus: Bus, date: string): Promise<BusDay> {
  const { id: busId, schoolId } = bus;
  await tx.query('select from bus where id = $1 for no key update', [busId]);
  await tx.query('select from bus_run where (bus_id, date) = ($1, $2) for update', [busId, date]);
  const where = { busId, date };
  return {
    ...{ bus, date, school: await tx.em.findOneOrFail(School, schoolId) },
    runs: await tx.em.find(BusRun, where, { orderBy: { startedAt: 'asc' }, refresh: true }),
    delays: await tx.em.find(BusDelay, where),
  };
}

export function isSameLeg(a: Leg, b: Leg): boolean {
  return a.direction === b.direction && (!a.shiftId || !b.shiftId || a.shiftId === b.shiftId);
}

/** Fills in what the caller left out: from a run that was under way and not overdue, or else by the clock. */
export async function legOf(
  tx: Tx,
  { bus, school, date, runs }: BusDay,
  at: Date,
  asked: Partial<Leg>,
): Promise<Required<Leg>> {
  const shifts = await readShifts(tx, [bus.id], date);
  // A list that was kept offline may name a shift that has since been deleted.
  const named = shifts.filter(({ id }) => id === asked.shiftId);
  const fits = (run: BusRun): boolean =>
    isSameLeg(run, { direction: asked.direction ?? run.direction, shiftId: named[0]?.id });
  const running = runs.findLast((run) => fits(run) && !run.endedAt && run.dueAt > at);
  const direction = asked.direction ?? running?.direction;
  const { time } = wallClock(at, school.timeZone);
  const nearest = nearestRun(named[0] ? named : shifts, time, direction ? [direction] : DIRECTIONS);
  return {
    direction: direction ?? nearest?.direction ?? 'to-school',
    shiftId: named[0]?.id ?? (running ?? nearest)?.shiftId ?? null,
  };
}

export function delaysOf(delays: BusDelay[], leg: Leg): Delay[] {
  return delays
    .filter((each) => isSameLeg(each, leg))
    .map(({ declaredAt, minutes }) => ({ at: declaredAt.toISOString(), minutes }));
}

/** Sets when the run is overdue. A delay that makes it punctual again starts its chase afresh. */
export function setDeadline(tx: Tx, { bus, delays }: BusDay, run: BusRun): void {
  run.dueAt = dueAt(run.startedAt.toISOString(), bus.usualMinutes, delaysOf(delays, run));
  if (run.dueAt > tx.now) {
    run.chased = 0;
    run.attempts = run.attempts.filter(({ by }) => by !== null);
  }
  if (run.chased > 0) return;
  run.chaseFrom = run.dueAt > tx.now ? run.dueAt : new Date(+tx.now + HAND_IN_MS);
  checkRunAt(tx, run, run.chaseFrom);
}

export function checkRunAt(tx: Tx, { schoolId, id }: BusRun, at: Date): void {
  enqueue(tx, schoolId, 'check-run', { schoolId, runId: id }, at);
}

/** Who is on the way has changed, so the riders' marks are compared again. */
export function compareAgain(tx: Tx, { bus, date }: BusDay, { direction }: Leg): void {
  if (direction === 'to-school')
    enqueue(tx, bus.schoolId, 'compare-riders', { busId: bus.id, date });
}
