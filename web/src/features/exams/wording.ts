import { formatDay } from '#domain/days';
import { locale, t } from '#domain/language';
import type { Score } from '#domain/scores';

/** "9:30 am", from "09:30". */
export function formatClock(time: string): string {
  return new Date(`2000-01-01T${time}Z`)
    .toLocaleTimeString(locale(), { timeZone: 'UTC', hour: 'numeric', minute: '2-digit' })
    .replace(/\s/, '\u00A0');
}

export function describeWhen({ date, time }: { date: string; time: string | null }): string {
  return time ? `${formatDay(date)}, ${formatClock(time)}` : formatDay(date);
}

export function describeScore(score: Score): string {
  if (score === null) return t('Not entered');
  return score === 'absent' ? t('Absent') : String(score);
}

/** "Mathematics, 5th-A" */
export function examTitle({ subject, className }: { subject: string; className: string }): string {
  return `${subject}, ${className}`;
}
