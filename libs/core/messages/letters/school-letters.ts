import { formatDay, formatSpan } from '#domain/days';
import { t } from '#domain/language';
import type { ClosureNotice, SchoolNotice } from '#domain/messages/notices';
import { atHome, atSchool } from '#domain/messages/subject-path';
import type { Wording, Wordings } from './wording.js';

const CLOSURE: Wording<ClosureNotice> = {
  bell: 'notice',
  job: 'bulk-message',
  mailing: 'closures',
  page: ({ from }, { child }) => atHome('attendance', { child, date: from }),
  // A closure of some classes must never read as the whole school's: a sibling may have lessons.
  headline: ({ type, school, name, pupils, classes, ...days }) => {
    const span = formatSpan(days);
    const who = pupils?.join(', ') ?? classes;
    if (type === 'closure') {
      return who
        ? t('No class for {{who}} {{span}}: {{name}}', { who, span, name })
        : t('{{school}} is closed {{span}}: {{name}}', { school, span, name });
    }
    return who
      ? t('Class is on after all for {{who}} {{span}}', { who, span })
      : t('{{school}} is open after all {{span}}', { school, span });
  },
  letter: ({ type, name, classes, ...days }) => {
    const forWhom = classes ? t(' for {{classes}}', { classes }) : '';
    const values = { name, span: formatSpan(days), forWhom };
    const text =
      type === 'closure'
        ? t('There is no school {{span}}{{forWhom}}. You need not mark attendance.', values)
        : t(
            'The closure “{{name}}” is cancelled. School runs as usual {{span}}{{forWhom}}.',
            values,
          );
    return { paragraphs: [text] };
  },
};

export const SCHOOL_LETTERS: Wordings<SchoolNotice['type']> = {
  closure: CLOSURE,
  'closure-cancelled': CLOSURE,
  'handed-over': {
    page: ({ schoolId }) => atSchool('overview', { school: schoolId }),
    headline: ({ school }) => t('You are now the head of {{school}} on Haazir', { school }),
    letter: () => ({ paragraphs: [t("The school's staff and settings are now yours to manage.")] }),
  },
  referral: {
    mailing: 'invitations',
    headline: ({ school }) => t('{{school}} invites you to Haazir, with 30% off', { school }),
    letter: ({ school, referralId: referral, referred, message }, { address: email }) => ({
      paragraphs: [
        t(
          '{{school}} uses Haazir, which tells a family within a second that a child who left home is not in class, and thinks that {{referred}} would like it too.',
          { school, referred },
        ),
        ...(message ? [t('They write: “{{message}}”', { message })] : []),
        t(
          'The first three months are free, with no card. After that, both schools pay 30% less each month.',
        ),
      ],
      button: t('Register your school'),
      link: `/register?${new URLSearchParams({ type: 'school', referral, name: referred, email }).toString()}`,
    }),
  },
  'mobile-invitation': {
    headline: ({ school }) => t('Join {{school}} on Haazir', { school }),
    letter: () => ({ paragraphs: [], link: '/login/mobile?as=school' }),
  },
  'staff-invitation': {
    headline: ({ school }) => t('Join {{school}} on Haazir', { school }),
    token: ({ invitationId }) => ({ purpose: 'invitation', invitationId }),
    letter: ({ role }, { token }) => ({
      paragraphs: [
        t(
          'You are invited {{role}}. Choose a password to begin. The link works once, for 30 days.',
          {
            role: {
              teacher: t('as a teacher'),
              office: t('to the office'),
              guard: t('as a guard'),
              attendant: t('as a bus attendant'),
            }[role],
          },
        ),
      ],
      button: t('Accept the invitation'),
      link: `/join?token=${token}`,
    }),
  },
  'guardian-invitation': {
    mailing: 'invitations',
    headline: ({ school, pupil }) =>
      t('{{school}} invites you to follow the attendance of {{pupil}}', { school, pupil }),
    token: ({ invitationId }) => ({ purpose: 'invitation', invitationId }),
    letter: ({ pupil }, { token }) => ({
      paragraphs: [
        t('Haazir tells you at once if your child left for school and is not in class.'),
        t(
          'This link connects one account to {{pupil}}, and works for 30 days. Please keep it to yourself.',
          { pupil },
        ),
      ],
      button: t('Get started'),
      link: `/join?token=${token}`,
    }),
  },
  'substitute-named': {
    bell: 'notice',
    page: ({ classId }) => atSchool('attendance', { class: classId }),
    headline: ({ className, date }) =>
      t('You take the register of {{className}} on {{day}}', { className, day: formatDay(date) }),
    letter: () => ({
      paragraphs: [t('The office has named you as the substitute. The class is yours that day.')],
    }),
  },
  'substitute-removed': {
    bell: 'notice',
    page: () => atSchool('attendance'),
    headline: ({ className, date }) =>
      t('You are not needed for the register of {{className}} on {{day}}', {
        className,
        day: formatDay(date),
      }),
    letter: () => ({ paragraphs: [t('The office has cancelled this substitution.')] }),
  },
};
