import type { IssueKind } from '../issue-kinds.js';
import { formatDay } from '../days.js';
import { t } from '../language.js';

export type SummaryTopic = IssueKind | 'all-clear' | 'hold';

/** With more open issues of one kind than this in a school's day, staff get summaries. */
export const ONE_BY_ONE = 5;

/** Each is about two or more. A pupil's line is their name and class. */
export type SummaryNotice = { school: string; date: string } & (
  | { type: 'summary'; kind: Exclude<IssueKind, 'unexplained'>; pupils: string[] }
  | { type: 'summary-clear'; pupils: string[]; stillOpen: number; stillMissing: number }
  | { type: 'holds'; classes: string[]; absent: number }
);

export function summaryHeadline(notice: SummaryNotice): string {
  const day = formatDay(notice.date);
  if (notice.type === 'holds') {
    return t('{{absent}} pupils of {{names}} were marked absent at once. Is that right?', {
      absent: notice.absent,
      names: few(notice.classes),
    });
  }
  const values = { total: notice.pupils.length, day, names: few(notice.pupils) };
  if (notice.type === 'summary-clear')
    return t('All clear: {{total}} pupils are accounted for on {{day}}: {{names}}', values);
  return notice.kind === 'missing'
    ? t('Missing: {{total}} pupils are not in class on {{day}}: {{names}}', values)
    : t('The two attendance marks for {{total}} pupils differ on {{day}}: {{names}}', values);
}

export function few(names: string[]): string {
  if (names.length <= 4) return names.join(', ');
  return t('{{names}} and {{more}} more', {
    names: names.slice(0, 3).join(', '),
    more: names.length - 3,
  });
}
