import { isBelow, type Summary } from './percentage.js';
import { type Concern, CONCERNS } from '../warning-grounds.js';

/** How many of a pupil's latest counted days set the recent rate. */
export const RECENT_DAYS = 20;
/** A run of absence is reported from this many days. */
export const LONG_RUN = 3;

/** A school day still to come. One granted as leave will count, and cannot be attended. */
export interface DayAhead {
  date: string;
  onLeave: boolean;
}

export const leaveIn = (ahead: DayAhead[]): number => ahead.filter((day) => day.onLeave).length;

/** How many days may be missed besides the leave. Null if attending them all would still fall short. */
export function mayMiss(
  { attended, days }: Summary,
  threshold: number,
  ahead: DayAhead[],
): number | null {
  const open = ahead.length - leaveIn(ahead);
  const spare = Math.floor((100 * (attended + open) - threshold * (days + ahead.length)) / 100);
  return spare < 0 ? null : Math.min(spare, open);
}

/**
 * How many days must be attended, missing none but the leave, to reach the threshold, which is
 * under 100. `on` is the day that does it, or null if there is no need or the days ahead are too few.
 */
export function recovery(
  year: Summary,
  threshold: number,
  ahead: DayAhead[],
): { days: number; on: string | null } {
  const needed = (leave: number): number =>
    Math.ceil((threshold * (year.days + leave) - 100 * year.attended) / (100 - threshold));
  if (!isBelow(year, threshold)) return { days: 0, on: null };
  let leave = 0;
  for (const [index, { date, onLeave }] of ahead.entries()) {
    if (onLeave) leave += 1;
    if (index + 1 - leave >= needed(leave)) return { days: needed(leave), on: date };
  }
  return { days: needed(leave), on: null };
}

/** Not below yet, but below once the leave is taken and the other days have gone at the recent rate. */
function isHeadingBelow(
  year: Summary,
  recent: Summary,
  threshold: number,
  ahead: DayAhead[],
): boolean {
  if (isBelow(year, threshold)) return false;
  // Both sides are multiplied by the recent days, so that nothing is rounded.
  const attended = year.attended * recent.days + recent.attended * (ahead.length - leaveIn(ahead));
  return attended * 100 < threshold * (year.days + ahead.length) * recent.days;
}

export function concernsOf(
  { year, recent, run }: { year: Summary; recent: Summary; run: { days: number } | null },
  threshold: number,
  ahead: DayAhead[],
): Concern[] {
  const holds = {
    below: isBelow(year, threshold),
    heading: isHeadingBelow(year, recent, threshold, ahead),
    run: (run?.days ?? 0) >= LONG_RUN,
  };
  return CONCERNS.filter((concern) => holds[concern]);
}
