import type { Span, Week } from '#domain/calendar';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';

const DAY_NAMES = [
  t('Sunday'),
  t('Monday'),
  t('Tuesday'),
  t('Wednesday'),
  t('Thursday'),
  t('Friday'),
  t('Saturday'),
];

export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0].map((value) => ({
  value,
  label: DAY_NAMES[value] ?? '',
}));

export const NTHS = [t('First'), t('Second'), t('Third'), t('Fourth'), t('Fifth')].map(
  (label, index) => ({
    value: index + 1,
    label,
  }),
);

/** "Second Saturday off" */
export function describeOff({ weekday, nth }: Week['offs'][number]): string {
  return t('{{label}} {{value}} off', {
    label: NTHS[nth - 1]?.label ?? '',
    value: DAY_NAMES[weekday] ?? '',
  });
}

/** "Mon 6 Jul", or "Mon 6 Jul to Wed 8 Jul" */
export function describeSpan({ from, to }: Span): string {
  return from === to
    ? formatDay(from)
    : t('{{from}} to {{to}}', { from: formatDay(from), to: formatDay(to) });
}

const monthName = (index: number): string =>
  new Date(Date.UTC(2000, index)).toLocaleDateString('en-IN', { month: 'long', timeZone: 'UTC' });

/** "April to March", for a year that starts in month 4. */
export function describeYear(startMonth: number): string {
  return t('{{startMonth}} to {{startMonth2}}', {
    startMonth: monthName(startMonth - 1),
    startMonth2: monthName(startMonth + 10),
  });
}
