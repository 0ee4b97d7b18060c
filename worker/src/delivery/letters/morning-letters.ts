import { t } from '#domain/language';
import type { MorningNotice } from '#domain/notices';
import { statusWord } from '#domain/status-word';
import { type Draft, sentBy } from './letter.js';
import { aboutHolds, listOf } from './summary-letters.js';

export function morningLetter(notice: MorningNotice): Draft {
  const monitoring = { label: t('Open Monitoring') };
  const footnote = sentBy(notice);
  const optional = t(
    '{{footnote}} You asked for these, and can turn them off in your alert settings.',
    { footnote },
  );
  switch (notice.type) {
    case 'hold':
      return {
        tone: 'urgent',
        paragraphs: aboutHolds(),
        action: monitoring,
        footnote,
      };
    case 'digest':
      return {
        paragraphs: [t('Nobody has said where these pupils are:'), listOf(notice.pupils)],
        action: monitoring,
        footnote,
      };
    case 'late-registers':
      return {
        paragraphs: [
          t(
            'The bell rang {{minutes}} minutes ago. Until a register is taken, nobody can know that a child is missing.',
            { minutes: notice.minutes },
          ),
          t('Not taken: {{classes}}.', { classes: notice.classes.join(', ') }),
        ],
        action: { label: t('Take the register') },
        footnote,
      };
    case 'note-cancelled':
      return {
        paragraphs: [
          t(
            'The family has cancelled the leave note. Please check that the register is right for {{pupil}}.',
            { pupil: notice.pupil },
          ),
        ],
        action: { label: t('Open the register') },
        footnote,
      };
    case 'reminder':
      return {
        paragraphs: [t('Once you have marked, you hear at once if your child is not in class.')],
        action: { label: t('Mark now') },
        footnote: optional,
      };
    case 'arrival':
      return {
        tone: 'good',
        paragraphs: [
          t('The school marked {{pupil}} {{status}}.', {
            pupil: notice.pupil,
            status: statusWord(notice.status).replace('-', ' '),
          }),
        ],
        action: { label: t('Open Haazir') },
        footnote: optional,
      };
  }
}
