import { formatDay } from '#domain/days';
import { percentOf } from '#domain/exam-score';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import type { ProgressLine, ResultsNotice } from '#domain/messages/notices';
import { atHome } from '#domain/messages/subject-path';
import { sentBy, type Wording, type Wordings } from './wording.js';

const MARKS: Omit<Wording<ResultsNotice>, 'headline'> = {
  bell: 'marks',
  job: 'bulk-message',
  page: (_, { child }) => atHome('performance', { child }),
  letter: () => ({
    paragraphs: [t('Open Haazir to see the marks, beside those of the class.')],
    button: t('See the marks'),
  }),
};

export const RESULTS_LETTERS: Wordings<ResultsNotice['type']> = {
  'marks-published': {
    ...MARKS,
    headline: ({ subject, pupil, exam }) =>
      t('{{subject}} marks are out for {{pupil}}: {{exam}}', { subject, pupil, exam }),
  },
  'marks-changed': {
    ...MARKS,
    headline: ({ subject, pupil, exam }) =>
      t('{{subject}} marks were changed for {{pupil}}: {{exam}}', { subject, pupil, exam }),
  },
  'marks-relabelled': {
    ...MARKS,
    headline: ({ subject, pupil, exam }) =>
      t('The details of an exam of {{pupil}} were corrected: {{subject}}, {{exam}}', {
        subject,
        pupil,
        exam,
      }),
  },
  'marks-withdrawn': {
    ...MARKS,
    headline: ({ subject, pupil, exam }) =>
      t('{{subject}} marks were withdrawn for {{pupil}}: {{exam}}', { subject, pupil, exam }),
    letter: () => ({
      paragraphs: [t('The school has deleted this exam, so its marks count in no total.')],
      button: t('See the marks'),
    }),
  },
  'daily-progress': {
    ...MARKS,
    bell: 'progress',
    mailing: 'progress',
    headline: ({ pupil, date }) =>
      t('Progress of {{pupil}} on {{day}}', { pupil, day: formatDay(date) }),
    letter: ({ pupil, school, status, results }) => ({
      paragraphs: [
        t('{{school}} has news of the marks of {{pupil}}.', { school, pupil }),
        ...results.map(describeResult),
        ...(status ? [describeDay(status)] : []),
      ],
      button: t('See the marks'),
      footnote: `${sentBy(school)} ${t('You can turn this mail off on the Performance tab.')}`,
    }),
  },
};

function describeResult(line: ProgressLine): string {
  const { subject, exam, classAverage, classTopper, cityTopper } = line;
  const figures = [
    classAverage !== null && t('Class average {{percent}}%', { percent: classAverage.toFixed(1) }),
    classTopper !== null && t('Class topper {{percent}}%', { percent: classTopper.toFixed(1) }),
    cityTopper !== null && t('City topper {{percent}}%', { percent: cityTopper.toFixed(1) }),
  ];
  return [`${subject}, ${exam}`, describeScore(line), figures.filter(Boolean).join(' · ')]
    .filter(Boolean)
    .join('\n');
}

function describeScore(line: ProgressLine): string {
  const { score, maxMarks, changed } = line;
  if (score === null) return t('The marks given earlier have been taken back');
  if (score === 'absent') return changed ? t('Changed to absent') : t('Absent from this exam');
  if (score === 'exempt') return changed ? t('Changed to exempt') : t('Exempt from this exam');
  const values = { score, maxMarks, percent: (percentOf(line) ?? 0).toFixed(1) };
  return changed
    ? t('Changed to {{score}} out of {{maxMarks}} ({{percent}}%)', values)
    : t('{{score}} out of {{maxMarks}} ({{percent}}%)', values);
}

function describeDay(status: Status): string {
  const sentences: Record<Status, string> = {
    present: t('Attendance today: present.'),
    late: t('Attendance today: came late.'),
    'on-duty': t('Attendance today: on duty.'),
    'half-day': t('Attendance today: half-day.'),
    absent: t('Attendance today: absent.'),
    leave: t('Attendance today: on leave.'),
    holiday: t('Today was a holiday.'),
  };
  return sentences[status];
}
