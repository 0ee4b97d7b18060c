import { DISPUTE_MINUTES } from '#domain/marks';
import type { RegisterNotice } from '#domain/messages/register-notices';
import { t } from '#domain/language';
import { type Draft, sentBy } from './letter.js';

export function registerLetter(notice: RegisterNotice): Draft {
  return { ...bodyOf(notice), footnote: sentBy(notice) };
}

function bodyOf(notice: RegisterNotice): Omit<Draft, 'footnote'> {
  switch (notice.type) {
    case 'note-sent':
      // The reason may be an illness, so it stays behind the sign-in.
      return {
        paragraphs: [t('Read the note in Haazir, and accept or decline it.')],
        action: { label: t('Open the leave notes') },
      };
    case 'note-withdrawn':
      return { paragraphs: [t('The family has cancelled the note. There is nothing to do.')] };
    case 'note-accepted':
      return {
        tone: 'good',
        paragraphs: [t('If your child goes to school after all, mark that day present.')],
      };
    case 'note-declined':
      return {
        paragraphs: [
          ...(notice.why ? [t('The school writes: “{{why}}”', { why: notice.why })] : []),
          t(
            'Days away will be marked absent. If your child will go to school, please cancel the note, so that you hear at once if they are not in class.',
          ),
        ],
        ring: notice.schoolPhone,
      };
    case 'substitute-named':
      return {
        paragraphs: [t('The office has named you as the substitute. The class is yours that day.')],
        action: { label: t('Open Haazir') },
      };
    case 'substitute-removed':
      return { paragraphs: [t('The office has cancelled this substitution.')] };
    case 'marks-disputed':
      return {
        tone: notice.isToday ? 'urgent' : 'plain',
        paragraphs: [
          t('Somebody else had already marked these pupils as at school:'),
          notice.pupils.join('\n'),
          notice.isToday
            ? t(
                'Please look, and answer in Haazir. With no answer in {{minutes}} minutes, the mark of {{by}} counts and the family is alerted.',
                { minutes: DISPUTE_MINUTES, by: notice.by },
              )
            : t('The register arrived after its day. Please say in Haazir which mark is right.'),
        ],
        action: { label: t('Say where the child is') },
      };
    case 'arrival-doubted':
      return {
        paragraphs: [
          t(
            'We told you that {{pupil}} was at school, but two members of staff have marked differently. The office has been asked to look, and you will hear within {{minutes}} minutes.',
            { pupil: notice.pupil, minutes: DISPUTE_MINUTES },
          ),
        ],
      };
  }
}
