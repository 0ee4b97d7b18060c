import { type Language, language, t } from './language.js';

/** Days are plain `YYYY-MM-DD` strings. Nothing here depends on the machine's time zone. */

export const DAY_MS = 86_400_000;

const names: Partial<Record<Language, { weekdays: string[]; months: string[] }>> = {};

/** Not from `Intl`, whose short names differ between browsers and servers ("Sep", "Sept"). */
function shortNames(): { weekdays: string[]; months: string[] } {
  return (names[language()] ??= {
    weekdays: t('Sun Mon Tue Wed Thu Fri Sat').split(' '),
    months: t('Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec').split(' '),
  });
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date and `HH:mm` that a wall clock in the zone shows at that instant. */
export function wallClock(instant: Date, timeZone: string): { day: string; time: string } {
  let format = formats.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat('en-GB', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    });
    formats.set(timeZone, format);
  }
  const parts = format.formatToParts(instant);
  const part = (type: string): string => parts.find((each) => each.type === type)?.value ?? '';
  return {
    day: `${part('year')}-${part('month')}-${part('day')}`,
    time: `${part('hour')}:${part('minute')}`,
  };
}

const lastDays = new Map<string, { minute: number; day: string }>();

/** Every request asks this of the same minute, and `Intl` is slow. */
export function dayIn(instant: Date, timeZone: string): string {
  const minute = Math.floor(instant.getTime() / 60_000);
  const last = lastDays.get(timeZone);
  if (last?.minute === minute) return last.day;
  const { day } = wallClock(instant, timeZone);
  lastDays.set(timeZone, { minute, day });
  return day;
}

export function addDays(day: string, count: number): string {
  // Walking through a year takes hundreds of these, and a Date is slow to write out.
  const inMonth = Number(day.slice(8)) + count;
  if (inMonth >= 1 && inMonth <= 28) return day.slice(0, 8) + String(inMonth).padStart(2, '0');
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** 0 is Sunday. */
export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay();
}

/** "Mon", "6" and "Jul". Every short name of a month comes from here. */
export function partsOfDay(day: string): { weekday: string; date: string; month: string } {
  const date = new Date(day);
  const { weekdays, months } = shortNames();
  return {
    weekday: weekdays[date.getUTCDay()] ?? '',
    date: String(date.getUTCDate()),
    month: months[date.getUTCMonth()] ?? '',
  };
}

/** "Mon 6 Jul" */
export function formatDay(day: string): string {
  const { weekday, date, month } = partsOfDay(day);
  return `${weekday} ${date} ${month}`;
}

/** The first day of the academic year that holds `day`, for a year that starts in `month` (1–12). */
export function academicYearStart(day: string, month: number): string {
  const year = Number(day.slice(0, 4)) - (Number(day.slice(5, 7)) < month ? 1 : 0);
  return `${year}-${String(month).padStart(2, '0')}-01`;
}

/** "on Mon 6 Jul", or "from Mon 6 Jul to Wed 8 Jul" */
export function formatSpan({ from, to }: { from: string; to: string }): string {
  return from === to
    ? t('on {{day}}', { day: formatDay(from) })
    : t('from {{from}} to {{to}}', { from: formatDay(from), to: formatDay(to) });
}
