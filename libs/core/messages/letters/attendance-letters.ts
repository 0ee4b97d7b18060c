import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { DISPUTE_MINUTES } from '#domain/marks';
import type { AttendanceNotice } from '#domain/messages/notices';
import { atHome, atSchool } from '#domain/messages/subject-path';
import { statusWord } from '#domain/status-word';
import { longRunOf, reasonsOf } from '#domain/warning-grounds';
import { few, sentBy, type Wordings } from './wording.js';

function optional(school: string): string {
  const footnote = sentBy(school);
  return t('{{footnote}} You asked for these, and can turn them off in your alert settings.', {
    footnote,
  });
}

const rollName = ({ className, name }: { className: string; name: string }): string =>
  `${className} (${name})`;

export const ATTENDANCE_LETTERS: Wordings<AttendanceNotice['type']> = {
  'late-registers': {
    bell: 'late-registers',
    page: ({ date }) => atSchool('attendance', { date }),
    headline: ({ date, classes }) =>
      t('Register not taken on {{day}}: {{names}}', { day: formatDay(date), names: few(classes) }),
    letter: ({ minutes, classes }) => ({
      paragraphs: [
        t(
          'The bell rang {{minutes}} minutes ago. Until a register is taken, nobody can know that a child is missing.',
          { minutes },
        ),
        t('Not taken: {{classes}}.', { classes: classes.join(', ') }),
      ],
      button: t('Take the register'),
    }),
  },
  'late-rolls': {
    bell: 'late-rolls',
    page: ({ rolls: [first] }) =>
      atSchool('roll', { class: first?.classId, rollCall: first?.rollCallId }),
    headline: ({ date, rolls }) =>
      t('Roll call not taken on {{day}}: {{names}}', {
        day: formatDay(date),
        names: few(rolls.map(rollName)),
      }),
    letter: ({ minutes, rolls }) => ({
      paragraphs: [
        t(
          'It was due {{minutes}} minutes ago. Until it is taken, nobody can know that a child has gone missing.',
          { minutes },
        ),
        t('Not taken: {{classes}}.', { classes: rolls.map(rollName).join(', ') }),
      ],
      button: t('Take the roll call'),
    }),
  },
  'marks-disputed': {
    bell: 'mismatch',
    page: () => atSchool('monitoring'),
    headline: ({ by, pupils, date }) =>
      t('Please check: {{by}} did not see {{names}} in class on {{day}}', {
        by,
        names: few(pupils),
        day: formatDay(date),
      }),
    letter: ({ by, pupils, isToday }) => ({
      tone: isToday ? 'urgent' : 'plain',
      paragraphs: [
        t('Somebody else had already marked these pupils as at school:'),
        pupils.join('\n'),
        isToday
          ? t(
              'Please look, and answer in Haazir. With no answer in {{minutes}} minutes, the mark of {{by}} counts and the family is alerted.',
              { minutes: DISPUTE_MINUTES, by },
            )
          : t('The register arrived after its day. Please say in Haazir which mark is right.'),
      ],
      button: t('Say where the child is'),
    }),
  },
  reminder: {
    bell: 'reminder',
    mailing: 'reminder',
    job: 'bulk-message',
    page: (_, { child }) => atHome('overview', { child }),
    headline: ({ pupils }) =>
      t('Going to school today? Please mark {{names}}', { names: few(pupils) }),
    letter: ({ school }) => ({
      paragraphs: [t('Once you have marked, you hear at once if your child is not in class.')],
      button: t('Mark now'),
      footnote: optional(school),
    }),
  },
  arrival: {
    bell: 'arrival',
    mailing: 'arrival',
    job: 'bulk-message',
    page: ({ date }, { child }) => atHome('attendance', { child, date }),
    headline: ({ pupil, time, date }) =>
      t('{{pupil}} is at school, marked at {{time}} on {{day}}', {
        pupil,
        time,
        day: formatDay(date),
      }),
    letter: ({ school, pupil, status }) => ({
      tone: 'good',
      paragraphs: [
        t('The school marked {{pupil}} {{status}}.', {
          pupil,
          status: statusWord(status).replace('-', ' '),
        }),
      ],
      footnote: optional(school),
    }),
  },
  'arrival-doubted': {
    bell: 'notice',
    page: (_, { child }) => atHome('overview', { child }),
    headline: ({ pupil, date }) =>
      t('The school is checking its mark for {{pupil}} on {{day}}', {
        pupil,
        day: formatDay(date),
      }),
    letter: ({ pupil }) => ({
      paragraphs: [
        t(
          'We told you that {{pupil}} was at school, but two members of staff have marked differently. The office has been asked to look, and you will hear within {{minutes}} minutes.',
          { pupil, minutes: DISPUTE_MINUTES },
        ),
      ],
    }),
  },
  'past-absence': {
    bell: 'notice',
    job: 'bulk-message',
    page: ({ date }, { child }) => atHome('attendance', { child, date }),
    headline: ({ pupil, date }) =>
      t('For your record: {{pupil}} was marked absent on {{day}}', { pupil, day: formatDay(date) }),
    letter: ({ pupil, date, status, schoolPhone }) => ({
      paragraphs: [
        status === 'half-day'
          ? t('{{pupil}} was marked away for half of {{day}}.', { pupil, day: formatDay(date) })
          : t('{{pupil}} was marked absent on {{day}}.', { pupil, day: formatDay(date) }),
        t(
          'The register was taken without a signal and has only now reached us. This is not about today. If it is news to you, please ring the school.',
        ),
      ],
      ring: schoolPhone,
    }),
  },
  'shortage-warning': {
    bell: 'warning',
    job: 'bulk-message',
    page: (_, { child }) => atHome('analytics', { child }),
    headline: ({ pupil, grounds, percent, asOn }) => {
      const run = grounds?.concerns.includes('below') ? null : longRunOf(grounds);
      const values = {
        pupil,
        days: run?.days ?? 0,
        percent: percent.toFixed(1),
        day: formatDay(asOn),
      };
      return run
        ? t('Attendance warning for {{pupil}}: {{days}} school days missed in a row', values)
        : t('Attendance warning for {{pupil}}: {{percent}}% as on {{day}}', values);
    },
    letter: ({ pupil, grounds, threshold, percent, asOn, attended, days, text, schoolPhone }) => ({
      paragraphs: [
        ...reasonsOf(grounds, threshold),
        t(
          'As on {{day}}, {{pupil}} has attended {{attended}} of {{days}} school days, which is {{percent}}%.',
          { day: formatDay(asOn), pupil, attended, days, percent: percent.toFixed(1) },
        ),
        ...(text?.split(/\s*\n\s*/) ?? []),
      ],
      button: t('See the working'),
      ring: schoolPhone,
    }),
  },
};
