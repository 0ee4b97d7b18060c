import type { Span } from '#domain/school/calendar';
import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import type { Summary } from '#domain/attendance/percentage';
import type { Period } from '#domain/attendance/periods';
import { formatValue } from '../../../components/charts/chart-data';
import { formatDayAndMonth, formatMonth } from '../../../lib/dates';

/** "Mon 6 Jul", "6 Jul – 12 Jul 2026", "July 2026" or "2026–27" */
export function nameOfPeriod(period: Period, { from, to }: Span): string {
  const [first, last] = [from.slice(0, 4), to.slice(0, 4)];
  return {
    daily: formatDay(from),
    weekly: `${formatDayAndMonth(from)} – ${formatDayAndMonth(to)} ${last}`,
    monthly: formatMonth(from),
    yearly: first === last ? first : `${first}–${last.slice(2)}`,
  }[period];
}

/** A point of a chart is a day, or in a year a month. */
export function periodOfPoint(period: Period): 'daily' | 'monthly' {
  return period === 'yearly' ? 'monthly' : 'daily';
}

export function formatAttendance({ percent }: Summary): string {
  return formatValue(percent, true);
}

export function daysAttended({ attended, days }: Summary): string {
  return plural('{{attended}} of {{count}} day', '{{attended}} of {{count}} days', days, {
    attended: formatValue(attended),
  });
}

export const NO_MARKS = t('No attendance is recorded for this period.');
