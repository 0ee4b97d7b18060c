import { type Status, type StatusCounts, STATUSES } from '../marks.js';

export interface Summary {
  attended: number;
  days: number;
  /** One decimal, rounded half up; null when no day counts. */
  percent: number | null;
}

export function countStatuses(statuses: Iterable<Status>): StatusCounts {
  const counts: StatusCounts = {};
  for (const status of statuses) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

export function addCounts(parts: StatusCounts[]): StatusCounts {
  const total = (status: Status): number =>
    parts.reduce((sum, part) => sum + (part[status] ?? 0), 0);
  return Object.fromEntries(STATUSES.map((status) => [status, total(status)]));
}

/** The one attendance formula. Callers leave out closed days and days after today. */
export function summarise(counts: StatusCounts): Summary {
  const of = (status: Status): number => counts[status] ?? 0;
  const whole = of('present') + of('late') + of('on-duty');
  const halves = 2 * whole + of('half-day');
  const days = whole + of('half-day') + of('absent') + of('leave');
  // In integers, since 74.75 as a float may fall on either side of the half.
  const tenths = Math.floor((halves * 1000 + days) / (2 * days));
  return { attended: halves / 2, days, percent: days === 0 ? null : tenths / 10 };
}

/** Thresholds are tested before rounding: 74.96% shows as 75.0 and is still red. */
export function bandOf({ attended, days }: Summary): 'green' | 'yellow' | 'red' | null {
  if (days === 0) return null;
  if (attended * 100 >= days * 90) return 'green';
  return attended * 100 >= days * 75 ? 'yellow' : 'red';
}

/** Below a school's threshold, tested before rounding. With no days, nobody is. */
export function isBelow({ attended, days }: Summary, threshold: number): boolean {
  return attended * 100 < days * threshold;
}
