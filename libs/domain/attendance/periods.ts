import { type Span, spanOfMonth } from '../school/calendar.js';
import { addDays, weekdayOf } from '../days.js';
import type { Years } from '../school/years.js';

export const PERIODS = ['daily', 'weekly', 'monthly', 'yearly'] as const;
export type Period = (typeof PERIODS)[number];

export function firstOfMonth(day: string): string {
  return `${day.slice(0, 7)}-01`;
}

/** The period that holds `day`. A week starts on Monday, and a year is the academic one. */
export function spanOfPeriod(period: Period, day: string, years: Years): Span {
  switch (period) {
    case 'daily':
      return { from: day, to: day };
    case 'weekly': {
      const from = addDays(day, -((weekdayOf(day) + 6) % 7));
      return { from, to: addDays(from, 6) };
    }
    case 'monthly':
      return spanOfMonth(day.slice(0, 7));
    case 'yearly':
      return years.spanOn(day);
  }
}
