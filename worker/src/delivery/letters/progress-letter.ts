import { t } from '#domain/language';
import type { PupilNotice } from '#domain/pupil-notices';
import { type Letter, sentBy } from './letter.js';

export function progressLetter(notice: PupilNotice & { type: 'daily-progress' }): Letter {
  return {
    paragraphs: notice.results.map(({ subject, exam }) => `${subject}, ${exam}`),
    action: { label: t('See the marks'), path: '/parent-dashboard/performance' },
    footnote: sentBy(notice),
  };
}
