import type { Span } from './calendar.js';
import { academicYearStart, addDays } from '../days.js';

/** An academic year goes by the calendar year in which it starts. */
export function academicYearOf(day: string, startMonth: number): number {
  return Number(academicYearStart(day, startMonth).slice(0, 4));
}

export function academicYearSpan(year: number, startMonth: number): Span {
  const start = (of: number): string => `${of}-${String(startMonth).padStart(2, '0')}-01`;
  return { from: start(year), to: addDays(start(year + 1), -1) };
}

/** "2026–27", or "2026" for a year that starts in January. */
export function academicYearName(year: number, startMonth: number): string {
  return startMonth === 1 ? String(year) : `${year}–${String(year + 1).slice(2)}`;
}
