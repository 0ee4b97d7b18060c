import { academicYearOf, academicYearSpan } from './academic-year.js';
import { isBelow, type Summary } from './percentage.js';

/** How many of a pupil's latest counted days set the recent rate. */
export const RECENT_DAYS = 20;
/** A run of absence is reported from this many days. */
export const LONG_RUN = 3;

export const CONCERNS = ['below', 'heading', 'run'] as const;
export type Concern = (typeof CONCERNS)[number];

/** The last day of the academic year that holds `day`. */
export function academicYearEnd(day: string, startMonth: number): string {
  return academicYearSpan(academicYearOf(day, startMonth), startMonth).to;
}

/** How many of the days left may be missed. Null if attending them all would still fall short. */
export function mayMiss(
  { attended, days }: Summary,
  threshold: number,
  left: number,
): number | null {
  const spare = Math.floor((100 * (attended + left) - threshold * (days + left)) / 100);
  return spare < 0 ? null : Math.min(spare, left);
}

/** How many days attended in a row reach the threshold, which is under 100. */
export function toRecover({ attended, days }: Summary, threshold: number): number {
  return Math.max(0, Math.ceil((threshold * days - 100 * attended) / (100 - threshold)));
}

/** Not below yet, but below once the days left have gone at the recent rate. */
function isHeadingBelow(year: Summary, recent: Summary, threshold: number, left: number): boolean {
  if (isBelow(year, threshold)) return false;
  // Both sides are multiplied by the recent days, so that nothing is rounded.
  const attended = year.attended * recent.days + recent.attended * left;
  return attended * 100 < threshold * (year.days + left) * recent.days;
}

export function concernsOf(
  { year, recent, run }: { year: Summary; recent: Summary; run: { days: number } | null },
  threshold: number,
  left: number,
): Concern[] {
  const holds = {
    below: isBelow(year, threshold),
    heading: isHeadingBelow(year, recent, threshold, left),
    run: (run?.days ?? 0) >= LONG_RUN,
  };
  return CONCERNS.filter((concern) => holds[concern]);
}
