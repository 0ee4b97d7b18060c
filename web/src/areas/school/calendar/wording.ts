import type { Span, Week } from '#domain/school/calendar';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { monthName, weekdayName } from '../../../lib/dates';

export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0].map((value) => ({
  value,
  label: weekdayName(value, 'long'),
  short: weekdayName(value, 'short'),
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
    weekday: weekdayName(weekday, 'long'),
  });
}

/** "Mon 6 Jul", or "Mon 6 Jul to Wed 8 Jul" */
export function describeSpan({ from, to }: Span): string {
  return from === to
    ? formatDay(from)
    : t('{{from}} to {{to}}', { from: formatDay(from), to: formatDay(to) });
}

/** "April to March", for a year that starts in month 4. */
export function describeYear(startMonth: number): string {
  return t('{{from}} to {{to}}', {
    from: monthName(startMonth - 1),
    to: monthName(startMonth + 10),
  });
}
