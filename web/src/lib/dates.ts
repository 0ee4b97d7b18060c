import { formatDay } from '#domain/days';
import { locale } from '#domain/language';

export function formatParts(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });
}

/** "6 Jul 2026", for records that outlive a year. */
export function formatDate(day: string): string {
  const withoutWeekday = formatDay(day).replace(/^\S+ /, '');
  return `${withoutWeekday} ${day.slice(0, 4)}`;
}

/** The same for reports and letters, with the month as the browser shortens it ("Sept"). */
export function formatReportDate(day: string): string {
  return formatParts(day, { day: 'numeric', month: 'short', year: 'numeric' });
}

/** "July 2026", from `2026-07`. */
export function formatMonth(month: string): string {
  return formatParts(`${month}-01`, { month: 'long', year: 'numeric' });
}

/** 0 is January, and so is 12. */
export function monthName(index: number): string {
  return new Date(2000, index).toLocaleDateString(locale(), { month: 'long' });
}

/** 0 is Sunday, as 2 January 2000 was. */
export function weekdayName(weekday: number, length: 'long' | 'short'): string {
  return formatParts(`2000-01-0${2 + weekday}`, { weekday: length });
}
