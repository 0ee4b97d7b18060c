import { partsOfDay } from '#domain/days';
import { locale } from '#domain/language';

/** Not for a month's short name, which differs between browsers ("Sep", "Sept"). */
function formatParts(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });
}

/** "6 Jul" */
export function formatDayAndMonth(day: string): string {
  const { date, month } = partsOfDay(day);
  return `${date} ${month}`;
}

/** "6 Jul 2026", for records that outlive a year. */
export function formatDate(day: string): string {
  return `${formatDayAndMonth(day)} ${day.slice(0, 4)}`;
}

/** "July 2026", from `2026-07` or any day of it. */
export function formatMonth(month: string): string {
  return formatParts(`${month.slice(0, 7)}-01`, { month: 'long', year: 'numeric' });
}

/** 0 is January, and so is 12. */
export function monthName(index: number): string {
  return new Date(2000, index).toLocaleDateString(locale(), { month: 'long' });
}

/** 0 is Sunday, as 2 January 2000 was. */
export function weekdayName(weekday: number, length: 'long' | 'short' | 'narrow'): string {
  return formatParts(`2000-01-0${2 + weekday}`, { weekday: length });
}
