import { t } from '#domain/language';
import type { ClosingNotice } from '#domain/messages/notices';
import { atSchool } from '#domain/messages/subject-path';
import { few, type Wordings } from './wording.js';

function headline({ topic, pupils, buses }: ClosingNotice): string {
  if (topic === 'awaits-bus')
    return t('Riders not ticked on ({{riders}}): {{names}}', {
      riders: pupils.length,
      names: few(buses),
    });
  const names = few(pupils);
  return topic === 'stays-back'
    ? t('Still recorded as staying back: {{names}}', { names })
    : t('Not handed over: {{names}}', { names });
}

function advice({ topic, mayAlarm }: ClosingNotice): string {
  if (topic === 'awaits-bus')
    return t(
      'The bus may be late or on a second round, or its phone may have no signal. Ring its crew, and check that each rider is aboard. No family has been alerted.',
    );
  if (topic === 'stays-back')
    return t('Record who collected them, or that they are still here. No family has been alerted.');
  return mayAlarm
    ? t(
        'Find them, and record who collected them or that they stay back. Otherwise they will soon be reported missing, and their families alerted.',
      )
    : t(
        'Find them, and record who collected them or that they stay back. No family has been alerted.',
      );
}

export const CLOSING_LETTERS: Wordings<ClosingNotice['type']> = {
  'not-handed-over': {
    bell: 'closing',
    page: ({ date, shiftId }) => atSchool('closing', { date, shift: shiftId }),
    headline,
    letter: (notice) => ({
      tone: notice.mayAlarm ? 'urgent' : 'plain',
      paragraphs: [advice(notice), notice.pupils.join(', ')],
      button: t('See who has not been handed over'),
    }),
  },
};
