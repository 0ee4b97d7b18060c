import { t } from '#domain/language';
import type { LinkNotice } from '#domain/messages/notices';
import { type Draft, sentBy } from './letter.js';

export function linkLetter(notice: LinkNotice): Draft {
  const { parent, pupil, schoolPhone } = notice;
  const letter = (text: string, action?: Draft['action']): Draft => ({
    paragraphs: [text],
    action,
    footnote: sentBy(notice),
  });
  switch (notice.type) {
    case 'link-requested':
      return letter(
        t(
          '{{parent}} sees nothing about {{pupil}} until you approve. Check with the family first, on a number that you already hold.',
          { parent, pupil },
        ),
        { label: t('Review the request') },
      );
    case 'link-approved':
      return letter(t('You can now mark and follow the attendance of {{pupil}}.', { pupil }), {
        label: t('Open Haazir'),
      });
    case 'link-declined':
    case 'link-ended':
      return letter(
        t('If you think this is a mistake, please ring the school on {{schoolPhone}}.', {
          schoolPhone,
        }),
      );
    case 'link-email-changed':
      return letter(
        t(
          'Your roster has been updated, and alerts for their children go to {{email}}. If you keep another list of families, change it there too.',
          { email: notice.email ?? '' },
        ),
        { label: t('Open Haazir') },
      );
    case 'link-added':
      return letter(
        t(
          '{{parent}} is now linked to {{pupil}} as a guardian. If you do not know this person, ring the school at once on {{schoolPhone}}.',
          { parent, pupil, schoolPhone },
        ),
      );
  }
}
