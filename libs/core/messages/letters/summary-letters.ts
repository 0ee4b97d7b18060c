import { formatDay } from '#domain/days';
import { t, type Values } from '#domain/language';
import type { SummaryNotice } from '#domain/messages/notices';
import { atSchool } from '#domain/messages/subject-path';
import { type Draft, few, type Wordings } from './wording.js';

/** Mail programs cut a long message short. */
const MOST_LINES = 200;

const page = (): string => atSchool('monitoring');

function valuesOf({ date, pupils }: { date: string; pupils: string[] }): Values {
  return { total: pupils.length, day: formatDay(date), names: few(pupils) };
}

function listing(tone: Draft['tone'], opening: string, pupils: string[]): Draft {
  const more = pupils.length - MOST_LINES;
  const rest = more > 0 ? [t('{{more}} more are under Monitoring.', { more })] : [];
  const list = [...pupils.slice(0, MOST_LINES), ...rest].join('\n');
  return { tone, paragraphs: [opening, list], button: t('Open Monitoring') };
}

function aboutHolds(): Draft {
  return {
    tone: 'urgent',
    paragraphs: [
      t('Messages to their families are held for a few minutes. Monitoring shows how long.'),
      t(
        'If it was a slip, or a bus is late, put it right before then. If it is right, the office can send them now.',
      ),
    ],
    button: t('Open Monitoring'),
  };
}

export const SUMMARY_LETTERS: Wordings<SummaryNotice['type']> = {
  summary: {
    bell: ({ kind }) => kind,
    page,
    headline: (notice) => {
      const values = valuesOf(notice);
      return notice.kind === 'missing'
        ? t('Missing: {{total}} pupils are not in class on {{day}}: {{names}}', values)
        : t('The two attendance marks for {{total}} pupils differ on {{day}}: {{names}}', values);
    },
    letter: ({ kind, pupils }) => {
      if (kind === 'mismatch')
        return listing(
          'plain',
          t('Please check the register, and ring the family if it is right.'),
          pupils,
        );
      const advice = t(
        'These pupils should be at school. Please look for them, and ring the families now. The numbers are under Monitoring.',
      );
      return listing('urgent', advice, pupils);
    },
  },
  digest: {
    bell: 'digest',
    page,
    headline: (notice) =>
      t('Absent without word from home on {{day}}: {{names}}', valuesOf(notice)),
    letter: ({ pupils }) => listing('plain', t('Nobody has said where these pupils are:'), pupils),
  },
  'summary-clear': {
    bell: 'all-clear',
    page,
    headline: (notice) =>
      t('All clear: {{total}} pupils are accounted for on {{day}}: {{names}}', valuesOf(notice)),
    letter: ({ stillOpen, pupils }) => {
      const standing = stillOpen
        ? t('Of those that you were told about, not yet accounted for: {{stillOpen}}.', {
            stillOpen,
          })
        : t('Each timeline under Monitoring says who said what.');
      return listing('good', standing, pupils);
    },
  },
  hold: {
    bell: 'hold',
    page,
    headline: ({ absent, className }) =>
      t('{{absent}} pupils of {{className}} were marked absent at once. Is that right?', {
        absent,
        className,
      }),
    letter: aboutHolds,
  },
  holds: {
    bell: 'hold',
    page,
    headline: ({ absent, classes }) =>
      t('{{absent}} pupils of {{names}} were marked absent at once. Is that right?', {
        absent,
        names: few(classes),
      }),
    letter: aboutHolds,
  },
};
