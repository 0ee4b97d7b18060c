import { t } from '#domain/language';
import type { MorningNotice } from '#domain/messages/notices';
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
    case 'restored':
      return {
        tone: 'urgent',
        paragraphs: [
          t(
            'Haazir has been restored from a backup, and everyone has been signed out. Marks, replies and roster changes that were saved after that backup have to be entered again. Invitations and slips have to be sent again.',
          ),
          t(
            'If there is school today, take every register that is not shown as saved. A child who went missing after the backup is not shown, so mark them absent again and ring the family.',
          ),
          ...(notice.missing > 0
            ? [
                t(
                  'Children who are shown as missing: {{missing}}. Please check each one on Monitoring.',
                  { missing: notice.missing },
                ),
              ]
            : []),
        ],
        action: { label: t('Take the register') },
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
