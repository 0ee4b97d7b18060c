import { t } from '#domain/language';
import type { SummaryNotice } from '#domain/messages/summary-notices';
import { type Draft, sentBy } from './letter.js';

/** Mail programs cut a long message short. */
const MOST_LINES = 200;

export function listOf(pupils: string[]): string {
  const more = pupils.length - MOST_LINES;
  const rest = more > 0 ? [t('{{more}} more are under Monitoring.', { more })] : [];
  return [...pupils.slice(0, MOST_LINES), ...rest].join('\n');
}

export function aboutHolds(): string[] {
  return [
    t('Messages to their families are held for a few minutes. Monitoring shows how long.'),
    t(
      'If it was a slip, or a bus is late, put it right before then. If it is right, the office can send them now.',
    ),
  ];
}

export function summaryLetter(notice: SummaryNotice): Draft {
  const shared = { action: { label: t('Open Monitoring') }, footnote: sentBy(notice) };
  if (notice.type === 'holds') return { ...shared, tone: 'urgent', paragraphs: aboutHolds() };
  const pupils = listOf(notice.pupils);
  if (notice.type === 'summary-clear') {
    const { stillOpen } = notice;
    const standing =
      stillOpen > 0
        ? t('Of those that you were told about, not yet accounted for: {{stillOpen}}.', {
            stillOpen,
          })
        : t('Each timeline under Monitoring says who said what.');
    return { ...shared, tone: 'good', paragraphs: [standing, pupils] };
  }
  if (notice.kind === 'mismatch') {
    const advice = t('Please check the register, and ring the family if it is right.');
    return { ...shared, paragraphs: [advice, pupils] };
  }
  const advice = t(
    'Their families say that these pupils left for school. Please look for them, and ring the families now. The numbers are under Monitoring.',
  );
  return { ...shared, tone: 'urgent', paragraphs: [advice, pupils] };
}
