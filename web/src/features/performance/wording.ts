import type { Paper } from '#contracts/performance';
import { locale, t } from '#domain/language';
import { percentOf, type Result } from '#domain/results';
import { formatValue } from '../../components/charts/chart-data';

export function formatPercent(percent: number | null): string {
  return formatValue(percent, true);
}

/** "84.0%", "Absent" or a dash. */
export function formatResult(result: Result): string {
  return result.score === 'absent' ? t('Absent') : formatPercent(percentOf(result));
}

/** "42/50" */
export function formatOutOf(marks: number, maxMarks: number): string {
  return `${formatValue(marks)}/${formatValue(maxMarks)}`;
}

export function formatParts(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });
}

/** The subject, with its day if the sitting has two papers in it. */
export function paperName({ subject, date }: Paper, sitting: Paper[]): string {
  return sitting.filter((each) => each.subject === subject).length > 1
    ? `${subject}, ${formatParts(date, { day: 'numeric', month: 'short' })}`
    : subject;
}
