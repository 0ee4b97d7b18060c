import type { Span, Week } from '#domain/calendar';
import { formatDay } from '#domain/days';
import { locale, t } from '#domain/language';

/** 0 is Sunday, as 2 January 2000 was. */
const dayName = (weekday: number, length: 'long' | 'short'): string =>
  new Date(Date.UTC(2000, 0, 2 + weekday)).toLocaleDateString(locale(), {
    weekday: length,
    timeZone: 'UTC',
  });

export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0].map((value) => ({
  value,
  label: dayName(value, 'long'),
  short: dayName(value, 'short'),
}));

export const NTHS = [t('First'), t('Second'), t('Third'), t('Fourth'), t('Fifth')].map(
  (label, index) => ({
    value: index + 1,
    label,
  }),
);

/** "Second Saturday off" */
export function describeOff({ weekday, nth }: Week['offs'][number]): string {
  return t('{{nth}} {{weekday}} off', {
    nth: NTHS[nth - 1]?.label ?? '',
    weekday: dayName(weekday, 'long'),
  });
}

/** "Mon 6 Jul", or "Mon 6 Jul to Wed 8 Jul" */
export function describeSpan({ from, to }: Span): string {
  return from === to
    ? formatDay(from)
    : t('{{from}} to {{to}}', { from: formatDay(from), to: formatDay(to) });
}

const monthName = (index: number): string =>
  new Date(Date.UTC(2000, index)).toLocaleDateString(locale(), { month: 'long', timeZone: 'UTC' });

/** "April to March", for a year that starts in month 4. */
export function describeYear(startMonth: number): string {
  return t('{{from}} to {{to}}', {
    from: monthName(startMonth - 1),
    to: monthName(startMonth + 10),
  });
}
