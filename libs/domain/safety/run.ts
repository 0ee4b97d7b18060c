import { dayIn } from '../days.js';
import type { Direction } from '../school/buses.js';
import { minutesOf } from '../school/shifts.js';

// A phone with no signal applies these rules to the list that it has kept, as the server does.

export const MAX_DELAY_MINUTES = 60;
/** What the screens offer. */
export const DELAY_CHOICES = [10, 15, 20, 30, 45, MAX_DELAY_MINUTES];
/** How long after a refused end a child who is still aboard counts as missing. */
export const ABOARD_MINUTES = 15;
const MINUTE = 60_000;

/** One of a pupil's unvoided sightings of the day, on any run or on none. */
export interface Tick {
  kind: string;
  at: string;
  runId: string | null;
  byName: boolean;
}

export interface Run {
  id: string;
  direction: Direction;
  /** Null where the run serves every shift. */
  shiftId: string | null;
}

export interface Passenger {
  shiftId: string | null;
  /** The directions in which she is a rider of this bus. A child added on the spot has none. */
  rides: { direction: Direction }[];
  /** Why she is not expected today, if she is not. */
  away: Away | null;
  sightings: Tick[];
}

export const AWAY = ['on-leave', 'absent', 'gone-home', 'on-trip'] as const;
export type Away = (typeof AWAY)[number];

/**
 * `at-school` is ticked off there, taken back or kept there. `not-seen` is, in the morning, not at
 * her stop. `other-bus` has boarded another run.
 */
export type RunStanding =
  'waiting' | 'aboard' | 'at-school' | 'released' | 'not-seen' | 'other-bus' | Away;

/** At the same instant, getting off follows getting on. */
function inOrder<Each extends Tick>(ticks: Each[]): Each[] {
  const rank = ({ kind }: Tick): number => (kind === 'boarded' ? 0 : 1);
  return ticks.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at) || rank(a) - rank(b));
}

/**
 * The sighting that says where the pupil stands on this run. Away from the run, only a person's
 * answer by name or another bus outweighs the attendant: a register or a roll's tick does not.
 */
export function lastWordOn<Each extends Tick>(runId: string, sightings: Each[]): Each | undefined {
  const ticks = inOrder(sightings);
  const own = ticks.findLastIndex((tick) => tick.runId === runId);
  const last = ticks[own];
  if (last?.kind !== 'boarded') return last;
  const elsewhere = ({ kind, byName }: Tick): boolean =>
    kind === 'boarded' || (byName && (kind === 'seen' || kind === 'released'));
  return ticks.slice(own + 1).find(elsewhere) ?? last;
}

function isAboard(runId: string, sightings: Tick[]): boolean {
  const word = lastWordOn(runId, sightings);
  return word?.kind === 'boarded' && word.runId === runId;
}

/** Null for a pupil who is not on this run's list. The list has its shift's riders, and anyone ticked on it. */
export function standingOnRun(run: Run, pupil: Passenger): RunStanding | null {
  const word = lastWordOn(run.id, pupil.sightings);
  if (word?.kind === 'boarded') return word.runId === run.id ? 'aboard' : 'other-bus';
  if (word) return word.kind === 'seen' ? 'at-school' : (word.kind as 'released' | 'not-seen');

  const isOfShift = run.shiftId === null || run.shiftId === pupil.shiftId;
  if (!isOfShift || !pupil.rides.some(({ direction }) => direction === run.direction)) return null;
  const latest = inOrder(pupil.sightings).findLast(({ kind }) => kind !== 'not-seen');
  if (run.direction === 'home')
    return latest?.kind === 'released' ? 'gone-home' : (pupil.away ?? 'waiting');
  if (latest?.kind === 'boarded') return 'other-bus';
  if (latest?.kind === 'seen' || latest?.kind === 'gate-in') return 'at-school';
  // A late bus still collects a child whom the register already has as absent.
  return pupil.away === 'absent' ? 'waiting' : (pupil.away ?? 'waiting');
}

/** A run may end only when this is empty. */
export function aboardOf<Each extends { sightings: Tick[] }>(
  runId: string,
  pupils: Each[],
): Each[] {
  return pupils.filter(({ sightings }) => isAboard(runId, sightings));
}

export interface ShiftHours {
  /** Null in a school that has set up no shift. */
  id: string | null;
  bell: string;
  endTime: string | null;
}

/** For a shift with no end time. */
const USUAL_DAY_MINUTES = 6 * 60;
/** A morning run starts some time before its bell. */
const SETS_OUT_MINUTES = 45;

/** The school's minute of the day at which a shift's run usually starts. */
function usualStart({ bell, endTime }: ShiftHours, direction: Direction): number {
  if (direction === 'to-school') return minutesOf(bell) - SETS_OUT_MINUTES;
  return endTime ? minutesOf(endTime) : minutesOf(bell) + USUAL_DAY_MINUTES;
}

/** The minute by which it should have: the bell, or a quarter of an hour after the shift's end. */
export function expectedBy(shift: ShiftHours, direction: Direction): number {
  return usualStart(shift, direction) + (direction === 'home' ? 15 : SETS_OUT_MINUTES);
}

/** Which of a bus's runs is nearest to the school's `HH:mm`. Null for a bus with no riders. */
export function nearestRun(
  shifts: ShiftHours[],
  time: string,
  directions: readonly Direction[] = ['to-school', 'home'],
): { shiftId: string | null; direction: Direction } | null {
  const runs = shifts.flatMap((shift) =>
    directions.map((direction) => {
      const gap = Math.abs(usualStart(shift, direction) - minutesOf(time));
      return { shiftId: shift.id, direction, gap };
    }),
  );
  const [nearest] = runs.sort((a, b) => a.gap - b.gap);
  return nearest ? { shiftId: nearest.shiftId, direction: nearest.direction } : null;
}

export interface Delay {
  at: string;
  minutes: number;
}

/** Until when the bus counts as late. Each delay counts from when it was declared. */
export function lateUntil(delays: Delay[]): Date | null {
  const ends = delays.map(({ at, minutes }) => Date.parse(at) + minutes * MINUTE);
  return ends.length > 0 ? new Date(Math.max(...ends)) : null;
}

/** After this a run is overdue. Two people who declare the same delay do not double it. */
export function dueAt(startedAt: string, usualMinutes: number, delays: Delay[]): Date {
  const longest = Math.max(0, ...delays.map(({ minutes }) => minutes));
  const usual = Date.parse(startedAt) + (usualMinutes + longest) * MINUTE;
  return new Date(Math.max(usual, +(lateUntil(delays) ?? 0)));
}

/** A run may pass midnight, but one that was left open does not serve the next morning. */
export function isOnRunsDay(
  run: { date: string; startedAt: Date },
  at: Date,
  timeZone: string,
): boolean {
  return dayIn(at, timeZone) <= run.date || +at - +run.startedAt < 6 * 60 * MINUTE;
}
