import { t } from '#domain/language';
import type { PhoneNotice } from '#domain/messages/notices';
import { atSchool } from '#domain/messages/subject-path';
import type { Wordings } from './wording.js';

export const PHONE_LETTERS: Wordings<PhoneNotice['type']> = {
  'phone-reply': { headline: ({ text }) => text, letter: ({ text }) => ({ paragraphs: [text] }) },
  // It goes only by WhatsApp, whose template has its words.
  'morning-question': {
    job: 'bulk-message',
    headline: ({ pupil }) => t('Going to school today? Please mark {{names}}', { names: pupil }),
    letter: () => ({ paragraphs: [] }),
  },
  'whatsapp-stopped': {
    bell: 'notice',
    job: 'bulk-message',
    page: ({ studentId }) => atSchool(`roster/${studentId}`),
    headline: ({ guardian, pupil }) =>
      t('{{guardian}}, a contact of {{pupil}}, has stopped WhatsApp messages', {
        guardian: guardian ?? t('A guardian'),
        pupil,
      }),
    letter: () => ({
      paragraphs: [
        t(
          'They sent STOP. Alerts still go by their other channels. Please check that the number is still theirs. Only they can turn WhatsApp on again, by sending START.',
        ),
      ],
    }),
  },
};
