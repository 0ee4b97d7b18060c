import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { OperationsNotice } from '#domain/messages/notices';
import { atSchool } from '#domain/messages/subject-path';
import type { Wordings } from './wording.js';

export const OPERATIONS_LETTERS: Wordings<OperationsNotice['type']> = {
  'school-signed-up': {
    page: () => '/admin?tab=system',
    headline: ({ school }) => t('New school: {{school}}', { school }),
    letter: ({ school, place, approved }) => {
      const state = approved
        ? t('It was approved at once, as this is a demo.')
        : t(
            'It stays out of search and sends nothing to families until you approve it. Ring it first, on a number from another source.',
          );
      const text = t('{{school}}, {{place}}, has signed up. {{state}}', { school, place, state });
      return { paragraphs: [text], button: t('Open the admin panel') };
    },
  },
  'school-approved': {
    page: ({ schoolId }) => atSchool('overview', { school: schoolId }),
    headline: ({ school }) => t('{{school}} is approved', { school }),
    letter: () => ({
      paragraphs: [t('Parents can now find your school, and its alerts and invitations go out.')],
    }),
  },
  'school-rejected': {
    page: () => '/support',
    headline: ({ school }) => t('{{school}} is not approved on Haazir', { school }),
    letter: () => ({
      paragraphs: [
        t(
          'Parents cannot find the school, and its families get no alerts, so please ring them yourself about any absence. If this is a mistake, please contact us.',
        ),
      ],
      button: t('Contact us'),
    }),
  },
  restored: {
    bell: 'notice',
    page: ({ date }) => atSchool('attendance', { date }),
    headline: ({ from: { time, day } }) =>
      t(
        "Haazir has lost what was saved after {{time}} on {{day}}. Please check today's registers",
        { time, day: formatDay(day) },
      ),
    letter: ({ missing }) => {
      const stillMissing = t(
        'Children who are shown as missing: {{missing}}. Please check each one on Monitoring.',
        { missing },
      );
      return {
        tone: 'urgent',
        paragraphs: [
          t(
            'Haazir has been restored from a backup, and everyone has been signed out. Marks, replies and roster changes that were saved after that backup have to be entered again. Invitations and slips have to be sent again.',
          ),
          t(
            'If there is school today, take every register that is not shown as saved. A child who went missing after the backup is not shown, so mark them absent again and ring the family.',
          ),
          ...(missing > 0 ? [stillMissing] : []),
        ],
        button: t('Take the register'),
      };
    },
  },
  'provider-fault': {
    page: () => '/admin?tab=system',
    headline: ({ channel }) =>
      ({
        sms: t('Haazir cannot send SMS'),
        push: t('Haazir cannot send push'),
        whatsapp: t('Haazir cannot send by WhatsApp'),
        voice: t('Haazir cannot make calls'),
      })[channel],
    letter: ({ channel, reason }) => ({
      tone: 'urgent',
      paragraphs:
        channel === 'voice'
          ? [
              t(
                'A call could not be made, and it may have been about a missing child. The reason:',
              ),
              reason,
              t(
                "Check the balance, and run `haazir doctor`. A call that is a minute late is given up, and the ladder's next step rings again.",
              ),
            ]
          : [
              channel === 'whatsapp'
                ? t('Messages are failing, and go by SMS where they can. The reason:')
                : t(
                    'Messages are waiting, and alerts about missing children may be among them. The reason:',
                  ),
              reason,
              t(
                'Check the key, the balance and the settings. A message that is waiting goes as soon as the fault is mended, unless it is stale by then.',
              ),
            ],
      button: t('Open the admin panel'),
      footnote: t('You get this as an admin of Haazir, at most once in six hours.'),
    }),
  },
};
