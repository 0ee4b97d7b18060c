import { locale } from '#domain/language';

function format(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(locale(), { timeZone: 'UTC', ...parts });
}

/** "6 Jul 2026", since paper is read in other years. */
export function formatDate(day: string): string {
  return format(day, { day: 'numeric', month: 'short', year: 'numeric' });
}

/** "July 2026", from `2026-07`. */
export function formatMonth(month: string): string {
  return format(`${month}-01`, { month: 'long', year: 'numeric' });
}

export function weekdayLetter(day: string): string {
  return format(day, { weekday: 'narrow' });
}
