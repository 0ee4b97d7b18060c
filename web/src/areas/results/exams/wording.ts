import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Score } from '#domain/exam-score';
import { formatClock } from '../../../lib/time';

export function describeWhen({ date, time }: { date: string; time: string | null }): string {
  return time ? `${formatDay(date)}, ${formatClock(time)}` : formatDay(date);
}

export function describeScore(score: Score): string {
  if (score === null) return t('Not entered');
  if (score === 'exempt') return t('Exempt');
  return score === 'absent' ? t('Absent') : String(score);
}

export function describeRescore(from: Score, to: Score): string {
  return t('Was {{from}}, now {{to}}', { from: describeScore(from), to: describeScore(to) });
}

/** "Mathematics, 5th-A" */
export function examTitle({ subject, className }: { subject: string; className: string }): string {
  return `${subject}, ${className}`;
}
