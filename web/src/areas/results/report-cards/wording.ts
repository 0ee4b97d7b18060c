import type { Paper } from '#contracts/results/report-cards';
import { percentOf, type Result } from '#domain/exam-score';
import { formatValue } from '../../../components/charts/chart-data';
import { formatDayAndMonth } from '../../../lib/dates';
import { describeScore } from '../exams/wording';

export function formatPercent(percent: number | null): string {
  return formatValue(percent, true);
}

/** "84.0%", "Absent", "Exempt" or a dash. */
export function formatResult(result: Result): string {
  return typeof result.score === 'string'
    ? describeScore(result.score)
    : formatPercent(percentOf(result));
}

/** "42/50" */
export function formatOutOf(marks: number, maxMarks: number): string {
  return `${formatValue(marks)}/${formatValue(maxMarks)}`;
}

/** The subject, with its day if the sitting has two papers in it. */
export function paperName({ subject, date }: Paper, sitting: Paper[]): string {
  return sitting.filter((each) => each.subject === subject).length > 1
    ? `${subject}, ${formatDayAndMonth(date)}`
    : subject;
}
