import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import type { ProgressLine, PupilNotice } from '#domain/messages/pupil-notices';
import { percentOf } from '#domain/exam-score';
import { type Draft, sentBy } from './letter.js';

export function progressLetter(notice: PupilNotice & { type: 'daily-progress' }): Draft {
  const { pupil, school, status, results } = notice;
  return {
    paragraphs: [
      t('{{school}} has news of the marks of {{pupil}}.', { school, pupil }),
      ...results.map(describeResult),
      ...(status ? [describeDay(status)] : []),
    ],
    action: { label: t('See the marks') },
    footnote: `${sentBy(notice)} ${t('You can turn this mail off on the Performance tab.')}`,
  };
}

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
