import { formatDay } from '#domain/days';

/** "6 Jul 2026", for records that outlive a year. */
export function formatDate(day: string): string {
  const withoutWeekday = formatDay(day).replace(/^\S+ /, '');
  return `${withoutWeekday} ${day.slice(0, 4)}`;
}

/** The first day of the academic year after the one that starts on `start`. */
export function yearAfter(start: string): string {
  return `${Number(start.slice(0, 4)) + 1}${start.slice(4)}`;
}

/** "2026–27", or "2026" for a year that starts in January. */
export function yearName(start: string): string {
  const year = start.slice(0, 4);
  return start.endsWith('-01-01') ? year : `${year}–${yearAfter(start).slice(2, 4)}`;
}
