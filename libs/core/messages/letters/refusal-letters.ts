import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import type { RefusalNotice } from '#domain/messages/notices';
import { atSchool } from '#domain/messages/subject-path';
import { statusWord } from '#domain/status-word';
import type { Wordings } from './wording.js';

function lineOf({ pupil, said, reason }: RefusalNotice['entries'][number]): string {
  const word = (): string => {
    if (said === 'not-seen') return t('not seen');
    if (said === 'released') return t('sent home');
    if (said === 'boarded') return t('boarded the bus');
    if (said === 'gate-in') return t('came in through the gate');
    if (said === 'gate-out') return t('went out through the gate');
    return said === 'seen' ? t('seen') : statusWord(said);
  };
  return `${pupil}: ${word()}${reason ? ` (${reason})` : ''}`;
}

function whatAndWhy({ reason, entries, others }: RefusalNotice): string[] {
  return [
    ...(reason ? [t('The reason that their device was given: {{reason}}', { reason })] : []),
    ...entries.map(lineOf),
    ...(others > 0
      ? [
          plural(
            '{{count}} pupil is not named here.',
            '{{count}} pupils are not named here.',
            others,
          ),
        ]
      : []),
  ];
}

export const REFUSAL_LETTERS: Wordings<'entry-refused'> = {
  'entry-refused': {
    bell: 'notice',
    page: () => atSchool('monitoring'),
    headline: ({ title, by }) => t('Not saved: {{title}}, from {{by}}', { title, by }),
    bellText: (notice, headline) => [headline, ...whatAndWhy(notice).slice(0, 4)].join(' · '),
    letter: (notice) => ({
      tone: 'urgent',
      paragraphs: [
        t(
          '{{by}} recorded this at {{time}} on {{day}}, and it could not be saved. Please speak to them, and make sure that each child is accounted for.',
          { by: notice.by, time: notice.time, day: formatDay(notice.date) },
        ),
        ...whatAndWhy(notice),
      ],
    }),
  },
};
