import { academicYearOf, academicYearSpan } from './academic-year.js';
import type { Span } from './calendar.js';

/** The years up to `lastYear` went by this start month. */
export interface PastYears {
  lastYear: number;
  yearStartMonth: number;
}

export interface Years {
  yearOf: (day: string) => number;
  spanOf: (year: number) => Span;
  /** The year that holds a day. */
  spanOn: (day: string) => Span;
  /** The school's start month as it stood when that year ended. */
  monthOf: (year: number) => number;
}

/**
 * A year that is over keeps the start month that it had, and so its last day. The year in which
 * the month was changed runs from the old month to the new one. `past` is oldest first.
 */
export function yearsOf(startMonth: number, past: PastYears[]): Years {
  const monthOf = (year: number): number =>
    past.find(({ lastYear }) => lastYear >= year)?.yearStartMonth ?? startMonth;
  const yearOf = (day: string): number => academicYearOf(day, monthOf(Number(day.slice(0, 4)) - 1));
  const spanOf = (year: number): Span => ({
    from: academicYearSpan(year, monthOf(year - 1)).from,
    to: academicYearSpan(year, monthOf(year)).to,
  });
  return { monthOf, yearOf, spanOf, spanOn: (day) => spanOf(yearOf(day)) };
}
