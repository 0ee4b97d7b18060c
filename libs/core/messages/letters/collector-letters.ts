import { t } from '#domain/language';
import type { CollectorNotice } from '#domain/messages/notices';
import { atHome, atSchool } from '#domain/messages/subject-path';
import type { Wording, Wordings } from './wording.js';

const AT_HOME: Omit<Wording<CollectorNotice>, 'headline'> = {
  bell: 'handover',
  job: 'bulk-message',
  page: (_, { child }) => atHome('collectors', { child }),
  letter: ({ schoolPhone }) => ({
    paragraphs: [
      t('If you did not expect this, ring the school now on {{schoolPhone}}.', { schoolPhone }),
    ],
    button: t('See who may collect'),
    ring: schoolPhone,
  }),
};

export const COLLECTOR_LETTERS: Wordings<CollectorNotice['type']> = {
  'collector-proposed': {
    bell: 'handover',
    job: 'bulk-message',
    page: () => atSchool('families'),
    headline: ({ adult, pupil }) =>
      t('A parent asks that {{adult}} may collect {{pupil}}', { adult, pupil }),
    letter: () => ({
      paragraphs: [t('Look at the photo and the details in Haazir, and approve or decline.')],
    }),
  },
  'collector-approved': {
    ...AT_HOME,
    headline: ({ adult, pupil }) => t('{{adult}} may now collect {{pupil}}', { adult, pupil }),
  },
  'collector-declined': {
    ...AT_HOME,
    headline: ({ adult, pupil }) =>
      t('The school has not approved {{adult}} to collect {{pupil}}', { adult, pupil }),
    letter: ({ schoolPhone }) => ({
      paragraphs: [t('To ask why, ring the school on {{schoolPhone}}.', { schoolPhone })],
      button: t('See who may collect'),
      ring: schoolPhone,
    }),
  },
  'collector-removed': {
    ...AT_HOME,
    headline: ({ adult, pupil }) =>
      t('{{adult}} may no longer collect {{pupil}}', { adult, pupil }),
  },
};
