import { dayIn } from '#domain/days';
import { CLOCK_SLACK_MS, leftAboard, newAttempt } from '#domain/safety/left-aboard';
import { aboardOf, isOnRunsDay } from '#domain/safety/run';
import type { Bus } from '#platform/entities/buses';
import type { BusRun } from '#platform/entities/runs';
import type { Sql, Tx } from '#platform/sql';
import { announceBuses } from '../../school/buses/save-buses.js';
import { notHeardOfSince } from '../sightings/record-sightings.js';
import { type Act, type BusDay, checkRunAt, compareAgain, lockBusDay } from './bus-day.js';
import { type BusPupil, readPassengers } from './read-passengers.js';
import { tellStaff } from './tell-staff.js';

export interface RunOfBus {
  run: BusRun;
  bus: Bus;
}

/** Those who are aboard, but for any child of whom there is word on a later day. */
export async function stillAboard(sql: Sql, run: BusRun, pupils: BusPupil[]): Promise<BusPupil[]> {
  const aboard = aboardOf(run.id, pupils);
  if (aboard.length === 0) return [];
  const studentIds = aboard.map(({ studentId }) => studentId);
  const unheard = await notHeardOfSince(sql, studentIds, run.date);
  return aboard.filter(({ studentId }) => unheard.includes(studentId));
}

/** Gives those who are still aboard. If there are any, the run goes on and the attempt is recorded. */
export async function endRun(tx: Tx, { run, bus }: RunOfBus, act: Act): Promise<BusPupil[]> {
  const { day, aboard } = await tryToEnd(tx, { run, bus }, act);
  if (aboard.length > 0 || run.endedAt) return aboard;
  run.endedAt = act.at > run.startedAt ? act.at : run.startedAt;
  run.endedBy = act.by;
  compareAgain(tx, day, run);
  return [];
}

/** Records the attempt, if it was made with a child aboard whom no other attempt covers. */
export async function tryToEnd(
  tx: Tx,
  { run, bus }: RunOfBus,
  act: Act,
): Promise<{ day: BusDay; aboard: BusPupil[] }> {
  const day = await hearOf(tx, { run, bus });
  // Only a clock that jumped while it waited dates it before the start, when nobody was aboard.
  const at = +act.at + CLOCK_SLACK_MS < +run.startedAt ? tx.now : act.at;
  const aboard = await stillAboard(tx, run, await readPassengers(tx, [bus.id], run.date));
  const { timeZone } = day.school;
  // Tidying up yesterday's run is no sign of a child on the bus.
  if (!isOnRunsDay(run, at, timeZone) || (run.resumedAt && at <= run.resumedAt))
    return { day, aboard };

  const attempt = newAttempt(at, act.by, tx.now, dayIn(tx.now, timeZone) === dayIn(at, timeZone));
  const uncovered = leftAboard(run, aboard).flatMap((each) => (each.attempt ? [] : each.pupil));
  if (leftAboard({ id: run.id, attempts: [attempt] }, uncovered).some((each) => each.attempt)) {
    run.attempts = [...run.attempts, attempt];
    checkRunAt(tx, run, tx.now);
    checkRunAt(tx, run, new Date(attempt.dueAt));
  }
  return { day, aboard };
}

/** Takes back the attempts made until then, also one that is yet to arrive. It ends no search. */
export async function resumeRun(tx: Tx, { run, bus }: RunOfBus, at: Date): Promise<void> {
  const day = await hearOf(tx, { run, bus });
  if (run.resumedAt && at <= run.resumedAt) return;
  run.resumedAt = at;
  const wasTold = run.attempts.some(({ isStaffTold }) => isStaffTold);
  run.attempts = run.attempts.filter((attempt) => new Date(attempt.at) > at);
  if (wasTold && run.attempts.length === 0)
    await tellStaff(tx, day, ['office', 'head'], { type: 'aboard-settled', isResumed: true });
  // An overdue run may fall silent again.
  if (run.chased > 0) checkRunAt(tx, run, tx.now);
}

async function hearOf(tx: Tx, { run, bus }: RunOfBus): Promise<BusDay> {
  const day = await lockBusDay(tx, bus, run.date);
  run.heardAt = tx.now;
  announceBuses(tx, bus.schoolId, [bus.id]);
  return day;
}
