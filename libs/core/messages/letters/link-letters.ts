import { t } from '#domain/language';
import type { LinkNotice } from '#domain/messages/notices';
import { atHome, atSchool } from '#domain/messages/subject-path';
import type { Wording, Wordings } from './wording.js';

const LINK = { bell: 'link', job: 'account-mail' } as const;

const REFUSED: Omit<Wording<LinkNotice>, 'headline'> = {
  ...LINK,
  // Without the child, whom the reader may not open.
  page: () => atHome('overview'),
  letter: ({ schoolPhone }) => ({
    paragraphs: [
      t('If you think this is a mistake, please ring the school on {{schoolPhone}}.', {
        schoolPhone,
      }),
    ],
  }),
};

export const LINK_LETTERS: Wordings<LinkNotice['type']> = {
  'link-requested': {
    ...LINK,
    page: () => atSchool('families'),
    headline: ({ parent, pupil, className }) =>
      t('{{parent}} asks to be linked to {{pupil}} ({{className}})', { parent, pupil, className }),
    letter: ({ parent, pupil }) => ({
      paragraphs: [
        t(
          '{{parent}} sees nothing about {{pupil}} until you approve. Check with the family first, on a number that you already hold.',
          { parent, pupil },
        ),
      ],
      button: t('Review the request'),
    }),
  },
  'link-approved': {
    ...LINK,
    page: (_, { child }) => atHome('overview', { child }),
    headline: ({ school, pupil }) =>
      t('{{school}} approved your link to {{pupil}}', { school, pupil }),
    letter: ({ pupil }) => ({
      paragraphs: [t('You can now mark and follow the attendance of {{pupil}}.', { pupil })],
    }),
  },
  'link-declined': {
    ...REFUSED,
    headline: ({ school, pupil }) =>
      t('{{school}} declined your request about {{pupil}}', {
        school,
        pupil: pupil || t('your child'),
      }),
  },
  'link-ended': {
    ...REFUSED,
    headline: ({ school, pupil }) =>
      t('{{school}} ended your link to {{pupil}}', { school, pupil }),
  },
  'link-email-changed': {
    ...LINK,
    page: () => atSchool('families'),
    headline: ({ parent, pupil }) =>
      t('{{parent}}, a guardian of {{pupil}}, has a new email address', { parent, pupil }),
    letter: ({ email = '' }) => ({
      paragraphs: [
        t(
          'Your roster has been updated, and alerts for their children go to {{email}}. If you keep another list of families, change it there too.',
          { email },
        ),
      ],
    }),
  },
  'link-mobile-taken': {
    ...LINK,
    page: () => atSchool('families'),
    headline: ({ parent, pupil }) =>
      t('The mobile of {{parent}}, a guardian of {{pupil}}, may have a new owner', {
        parent,
        pupil,
      }),
    letter: () => ({
      paragraphs: [
        t(
          'Somebody with a code to that number has taken it off their account. Alerts still go to the numbers on your roster, so check with the family and correct it.',
        ),
      ],
    }),
  },
  'link-added': {
    ...LINK,
    page: (_, { child }) => atHome('overview', { child }),
    headline: ({ parent, pupil }) =>
      t('{{parent}} can now see the attendance of {{pupil}}', { parent, pupil }),
    letter: ({ parent, pupil, schoolPhone }) => ({
      paragraphs: [
        t(
          '{{parent}} is now linked to {{pupil}} as a guardian. If you do not know this person, ring the school at once on {{schoolPhone}}.',
          { parent, pupil, schoolPhone },
        ),
      ],
    }),
  },
};
