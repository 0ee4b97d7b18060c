import type { Span } from './calendar.js';
import { academicYearStart, addDays, weekdayOf } from './days.js';

export const PERIODS = ['daily', 'weekly', 'monthly', 'yearly'] as const;
export type Period = (typeof PERIODS)[number];

export function firstOfMonth(day: string): string {
  return `${day.slice(0, 7)}-01`;
}

/** The period that holds `day`. A week starts on Monday, and a year is the academic one. */
export function spanOfPeriod(period: Period, day: string, yearStartMonth: number): Span {
  switch (period) {
    case 'daily':
      return { from: day, to: day };
    case 'weekly': {
      const from = addDays(day, -((weekdayOf(day) + 6) % 7));
      return { from, to: addDays(from, 6) };
    }
    case 'monthly':
      return wholeMonths(firstOfMonth(day), 31);
    case 'yearly':
      return wholeMonths(academicYearStart(day, yearStartMonth), 366);
  }
}

function wholeMonths(from: string, mostDays: number): Span {
  return { from, to: addDays(firstOfMonth(addDays(from, mostDays)), -1) };
}
