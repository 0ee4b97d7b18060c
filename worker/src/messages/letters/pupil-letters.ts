import { reasonsOf } from '#domain/warning-grounds';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { PupilNotice } from '#domain/messages/pupil-notices';
import { type Draft, sentBy } from './letter.js';
import { progressLetter } from './progress-letter.js';

export function pupilLetter(notice: PupilNotice): Draft {
  const { pupil } = notice;
  const footnote = sentBy(notice);
  switch (notice.type) {
    case 'marks-published':
    case 'marks-changed':
    case 'marks-relabelled':
      return {
        paragraphs: [t('Open Haazir to see the marks, beside those of the class.')],
        action: { label: t('See the marks') },
        footnote,
      };
    case 'marks-withdrawn':
      return {
        paragraphs: [t('The school has deleted this exam, so its marks count in no total.')],
        action: { label: t('See the marks') },
        footnote,
      };
    case 'daily-progress':
      return progressLetter(notice);
    case 'shortage-warning': {
      const { attended, days, threshold, grounds } = notice;
      return {
        paragraphs: [
          ...reasonsOf(grounds, threshold),
          t(
            'As on {{day}}, {{pupil}} has attended {{attended}} of {{days}} school days, which is {{percent}}%.',
            {
              day: formatDay(notice.asOn),
              pupil,
              attended,
              days,
              percent: notice.percent.toFixed(1),
            },
          ),
          ...(notice.text?.split(/\s*\n\s*/) ?? []),
        ],
        action: { label: t('See the working') },
        ring: notice.schoolPhone,
        footnote,
      };
    }
    case 'past-absence': {
      const day = formatDay(notice.date);
      return {
        paragraphs: [
          notice.status === 'half-day'
            ? t('{{pupil}} was marked away for half of {{day}}.', { pupil, day })
            : t('{{pupil}} was marked absent on {{day}}.', { pupil, day }),
          t(
            'The register was taken without a signal and has only now reached us. This is not about today. If it is news to you, please ring the school.',
          ),
        ],
        ring: notice.schoolPhone,
        footnote,
      };
    }
  }
}
