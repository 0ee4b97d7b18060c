import { formatSpan } from '#domain/days';
import { t } from '#domain/language';
import type { SchoolNotice } from '#domain/messages/notices';
import { type Draft, sentBy } from './letter.js';

/** `token` is empty for the notices that carry none. */
export function schoolLetter(notice: SchoolNotice, address: string, token: string): Draft {
  const letter = (paragraphs: string[], label?: string, path?: string): Draft => ({
    paragraphs,
    action: label ? { label, path } : undefined,
    footnote: sentBy(notice),
  });
  switch (notice.type) {
    case 'school-signed-up': {
      const state = notice.approved
        ? t('It was approved at once, as this is a demo.')
        : t(
            'It stays out of search and sends nothing to families until you approve it. Ring it first, on a number from another source.',
          );
      return letter(
        [
          t('{{school}}, {{place}}, has signed up. {{state}}', {
            school: notice.school,
            place: notice.place,
            state,
          }),
        ],
        t('Open the admin panel'),
      );
    }
    case 'school-approved':
      return letter(
        [t('Parents can now find your school, and its alerts and invitations go out.')],
        t('Open Haazir'),
      );
    case 'school-rejected':
      return letter(
        [
          t(
            'Parents cannot find the school, and its families get no alerts, so please ring them yourself about any absence. If this is a mistake, please contact us.',
          ),
        ],
        t('Contact us'),
      );
    case 'handed-over':
      return letter(
        [t("The school's staff and settings are now yours to manage.")],
        t('Open Haazir'),
      );
    case 'referral': {
      const query = new URLSearchParams({
        type: 'school',
        referral: notice.referralId,
        name: notice.referred,
        email: address,
      });
      return letter(
        [
          t(
            '{{school}} uses Haazir, which tells a family within a second that a child who left home is not in class, and thinks that {{referred}} would like it too.',
            { school: notice.school, referred: notice.referred },
          ),
          ...(notice.message ? [t('They write: “{{message}}”', { message: notice.message })] : []),
          t(
            'The first three months are free, with no card. After that, both schools pay 30% less each month.',
          ),
        ],
        t('Register your school'),
        `/register?${query.toString()}`,
      );
    }
    case 'staff-invitation':
      return letter(
        [
          t(
            'You are invited {{role}}. Choose a password to begin. The link works once, for 30 days.',
            { role: notice.role === 'teacher' ? t('as a teacher') : t('to the office') },
          ),
        ],
        t('Accept the invitation'),
        `/join?token=${token}`,
      );
    case 'guardian-invitation':
      return letter(
        [
          t('Haazir tells you at once if your child left for school and is not in class.'),
          t(
            'This link connects one account to {{pupil}}, and works for 30 days. Please keep it to yourself.',
            { pupil: notice.pupil },
          ),
        ],
        t('Get started'),
        `/join?token=${token}`,
      );
    case 'closure':
      return letter([
        t('There is no school {{span}}{{forWhom}}. You need not mark attendance.', {
          span: formatSpan(notice),
          forWhom: forWhom(notice),
        }),
      ]);
    case 'closure-cancelled':
      return letter([
        t('The closure “{{name}}” is cancelled. School runs as usual {{span}}{{forWhom}}.', {
          name: notice.name,
          span: formatSpan(notice),
          forWhom: forWhom(notice),
        }),
      ]);
  }
}

function forWhom({ classes }: { classes: string | null }): string {
  return classes ? t(' for {{classes}}', { classes }) : '';
}
