import { type Grounds, longRunOf } from '../warning-grounds.js';
import { formatDay } from '../days.js';
import { t } from '../language.js';
import type { Status } from '../marks.js';
import type { Score } from '../exam-score.js';

/** One exam in a day's update. The class's and city's figures are percentages, null where hidden. */
export interface ProgressLine {
  exam: string;
  subject: string;
  /** Null once the school has taken it back. */
  score: Score;
  maxMarks: number;
  /** An earlier update gave another score. */
  changed: boolean;
  classAverage: number | null;
  classTopper: number | null;
  cityTopper: number | null;
}

/** `marks-relabelled`: the exam's name, subject, term or date was changed. `marks-withdrawn`: it was deleted. */
export type MarksNews =
  'marks-published' | 'marks-changed' | 'marks-relabelled' | 'marks-withdrawn';

/** News of one pupil that belongs to no issue. */
export type PupilNotice = { school: string; pupil: string; studentId: string } & (
  | { type: MarksNews; exam: string; subject: string }
  | { type: 'daily-progress'; date: string; status: Status | null; results: ProgressLine[] }
  | {
      type: 'shortage-warning';
      warningId: string;
      asOn: string;
      percent: number;
      attended: number;
      days: number;
      threshold: number;
      /** A message that was stored before grounds were kept has none. */
      grounds?: Grounds;
      text: string | null;
      schoolPhone: string;
    }
  | { type: 'past-absence'; date: string; status: Status; schoolPhone: string }
);

export function pupilHeadline(notice: PupilNotice): string {
  const { pupil } = notice;
  switch (notice.type) {
    case 'marks-published':
      return t('{{subject}} marks are out for {{pupil}}: {{exam}}', {
        subject: notice.subject,
        pupil,
        exam: notice.exam,
      });
    case 'marks-changed':
      return t('{{subject}} marks were changed for {{pupil}}: {{exam}}', {
        subject: notice.subject,
        pupil,
        exam: notice.exam,
      });
    case 'marks-relabelled':
      return t('The details of an exam of {{pupil}} were corrected: {{subject}}, {{exam}}', {
        subject: notice.subject,
        pupil,
        exam: notice.exam,
      });
    case 'marks-withdrawn':
      return t('{{subject}} marks were withdrawn for {{pupil}}: {{exam}}', {
        subject: notice.subject,
        pupil,
        exam: notice.exam,
      });
    case 'daily-progress':
      return t('Progress of {{pupil}} on {{day}}', { pupil, day: formatDay(notice.date) });
    case 'shortage-warning': {
      const run = longRunOf(notice.grounds);
      if (run && !notice.grounds?.concerns.includes('below')) {
        return t('Attendance warning for {{pupil}}: {{days}} school days missed in a row', {
          pupil,
          days: run.days,
        });
      }
      return t('Attendance warning for {{pupil}}: {{percent}}% as on {{day}}', {
        pupil,
        percent: notice.percent.toFixed(1),
        day: formatDay(notice.asOn),
      });
    }
    case 'past-absence':
      return t('For your record: {{pupil}} was marked absent on {{day}}', {
        pupil,
        day: formatDay(notice.date),
      });
  }
}
