import type { Span, Week } from '#domain/calendar';
import { formatDay } from '#domain/days';

const DAY_NAMES = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0].map((value) => ({
  value,
  label: DAY_NAMES[value] ?? '',
}));

export const NTHS = ['First', 'Second', 'Third', 'Fourth', 'Fifth'].map((label, index) => ({
  value: index + 1,
  label,
}));

/** "Second Saturday off" */
export function describeOff({ weekday, nth }: Week['offs'][number]): string {
  return `${NTHS[nth - 1]?.label ?? ''} ${DAY_NAMES[weekday] ?? ''} off`;
}

/** "Mon 6 Jul", or "Mon 6 Jul to Wed 8 Jul" */
export function describeSpan({ from, to }: Span): string {
  return from === to ? formatDay(from) : `${formatDay(from)} to ${formatDay(to)}`;
}

const monthName = (index: number): string =>
  new Date(Date.UTC(2000, index)).toLocaleDateString('en-IN', { month: 'long', timeZone: 'UTC' });

/** "April to March", for a year that starts in month 4. */
export function describeYear(startMonth: number): string {
  return `${monthName(startMonth - 1)} to ${monthName(startMonth + 10)}`;
}
