import { addDays, weekdayOf } from '../days.js';

/** Decides which registers are expected. One that was taken counts whatever the weekday. */
export interface Week {
  /** 0 is Sunday. */
  days: number[];
  /** The second Saturday is weekday 6, nth 2. */
  offs: { weekday: number; nth: number }[];
}

export interface Span {
  from: string;
  to: string;
}

export const DEFAULT_WEEK: Week = { days: [1, 2, 3, 4, 5, 6], offs: [] };

export function isWorkingDay(week: Week, day: string): boolean {
  const weekday = weekdayOf(day);
  const nth = Math.ceil(Number(day.slice(8)) / 7);
  return (
    week.days.includes(weekday) &&
    !week.offs.some((off) => off.weekday === weekday && off.nth === nth)
  );
}

export function daysOf({ from, to }: Span): string[] {
  const days = [];
  for (let day = from; day <= to; day = addDays(day, 1)) days.push(day);
  return days;
}

export function isWithin(day: string, { from, to }: Span): boolean {
  return from <= day && day <= to;
}

/** Days in order, as runs of consecutive ones. */
export function spansOf(days: string[]): Span[] {
  const spans: Span[] = [];
  for (const day of days) {
    const last = spans.at(-1);
    if (last?.to === addDays(day, -1)) last.to = day;
    else spans.push({ from: day, to: day });
  }
  return spans;
}

/** The first and last day of a month written `YYYY-MM`. */
export function spanOfMonth(month: string): Span {
  const from = `${month}-01`;
  return { from, to: addDays(`${addDays(from, 31).slice(0, 7)}-01`, -1) };
}
