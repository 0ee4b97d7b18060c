import { daysOf, spanOfMonth } from '#domain/school/calendar';
import { addDays, weekdayOf } from '#domain/days';

/** Months are `YYYY-MM`. */
export function daysOfMonth(month: string): string[] {
  return daysOf(spanOfMonth(month));
}

export function monthBefore(month: string): string {
  return addDays(`${month}-01`, -1).slice(0, 7);
}

export function monthAfter(month: string): string {
  return addDays(`${month}-01`, 31).slice(0, 7);
}

/** The style that puts a day under its weekday, in a grid of weeks that start on Monday. */
export function columnOf(day: string): { gridColumn: number } {
  return { gridColumn: weekdayOf(day) || 7 };
}

/** Five years of months to choose from, newest first. */
export function monthsUpTo(last: string): string[] {
  const months = [];
  for (let month = last; months.length < 60; month = monthBefore(month)) months.push(month);
  return months;
}
