import type { Figures, PeriodQuery, Trend } from '#contracts/attendance/analytics';
import { daysOf, type Span } from '#domain/school/calendar';
import { addCounts, summarise } from '#domain/attendance/percentage';
import type { StatusCounts } from '#domain/marks';
import { firstOfMonth, type Period, spanOfPeriod } from '#domain/attendance/periods';
import type { Years } from '#domain/school/years';

export interface Window extends Span {
  period: Period;
  /** The period's last day, or today if that is sooner. */
  through: string;
}

export interface DatedCounts {
  date: string;
  counts: StatusCounts;
}

export function windowOf({ period, date }: PeriodQuery, years: Years, today: string): Window {
  const span = spanOfPeriod(period, date ?? today, years);
  return { ...span, period, through: span.to < today ? span.to : today };
}

export function figuresOf(rows: { counts: StatusCounts }[]): Figures {
  const counts = addCounts(rows.map((row) => row.counts));
  return { counts, summary: summarise(counts) };
}

/** Sums the rows by day, or in a year by month. One with no rows is still a point, with no figure. */
export function trendOf(
  { period, from, to, through }: Window,
  rows: DatedCounts[],
): Omit<Trend, 'hasEarlier' | 'threshold'> {
  const pointOf = (day: string): string => (period === 'yearly' ? firstOfMonth(day) : day);
  const points = [...new Set(daysOf({ from, to: through }).map(pointOf))].map((date) => ({
    date,
    ...figuresOf(rows.filter((row) => pointOf(row.date) === date)),
  }));
  return { from, to, points, ...figuresOf(rows) };
}
