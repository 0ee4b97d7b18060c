import { formatSpan } from '#domain/days';
import type { SchoolNotice } from '#domain/notices';
import { type Letter, sentBy } from './letter.js';

const PROMISE = 'Haazir tells you at once if your child left for school and is not in class.';

/** `token` is empty for the notices that carry none. */
export function schoolLetter(notice: SchoolNotice, address: string, token: string): Letter {
  const letter = (paragraphs: string[], label?: string, path = ''): Letter => ({
    paragraphs,
    action: label ? { label, path } : undefined,
    footnote: sentBy(notice),
  });
  switch (notice.type) {
    case 'school-signed-up': {
      const state = notice.approved
        ? 'It was approved at once, as this is a demo.'
        : 'It stays out of search and sends nothing to families until you approve it. Ring it first, on a number from another source.';
      return letter(
        [`${notice.school}, ${notice.place}, has signed up. ${state}`],
        'Open the admin panel',
        '/admin?tab=system',
      );
    }
    case 'school-approved':
      return letter(
        ['Parents can now find your school, and its alerts and invitations go out.'],
        'Open Haazir',
        '/school-dashboard',
      );
    case 'handed-over':
      return letter(
        ["The school's staff and settings are now yours to manage."],
        'Open Haazir',
        '/school-dashboard',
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
          `${notice.school} uses Haazir, which tells a family within a second that a child who left home is not in class, and thinks that ${notice.referred} would like it too.`,
          ...(notice.message ? [`They write: “${notice.message}”`] : []),
          'The first three months are free, with no card. After that, both schools pay 30% less each month.',
        ],
        'Register your school',
        `/register?${query.toString()}`,
      );
    }
    case 'staff-invitation':
      return letter(
        [
          `You are invited ${notice.role === 'teacher' ? 'as a teacher' : 'to the office'}. Choose a password to begin. The link works once, for 30 days.`,
        ],
        'Accept the invitation',
        `/join?token=${token}`,
      );
    case 'guardian-invitation':
      return letter(
        [
          PROMISE,
          `This link connects one account to ${notice.pupil}, and works for 30 days. Please keep it to yourself.`,
        ],
        'Get started',
        `/join?token=${token}`,
      );
    case 'closure':
      return letter([
        `There is no school ${formatSpan(notice)}${forWhom(notice)}. You need not mark attendance.`,
      ]);
    case 'closure-cancelled':
      return letter([
        `The closure “${notice.name}” is cancelled. School runs as usual ${formatSpan(notice)}${forWhom(notice)}.`,
      ]);
  }
}

function forWhom({ classes }: { classes: string | null }): string {
  return classes ? ` for ${classes}` : '';
}
