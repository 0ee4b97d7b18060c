import { isRegisterNotice, registerHeadline, type RegisterNotice } from './register-notices.js';
import type { IssueKind } from '../issue-kinds.js';
import { formatDay } from '../days.js';
import type { Dispute, Statement } from '../statements.js';
import { t } from '../language.js';
import type { Marks, Side, Status } from '../marks.js';
import { closureHeadline, type ClosureNotice } from './closure-notices.js';
import { pupilHeadline, type PupilNotice } from './pupil-notices.js';
import { few, summaryHeadline, type SummaryNotice } from './summary-notices.js';

export interface About {
  pupil: string;
  className: string;
  school: string;
  schoolPhone: string;
}

export type IssueNotice = About & { date: string; side: Side } & (
    | { type: 'alert'; kind: IssueKind; marks: Marks; dispute?: Dispute }
    | { type: 'all-clear'; statement: Statement }
    | { type: 'word'; text: string }
  );

export type MorningNotice = { school: string; date: string } & (
  | { type: 'hold'; className: string; absent: number }
  | { type: 'digest'; pupils: string[] }
  | { type: 'restored'; from: { day: string; time: string }; missing: number }
  | { type: 'late-registers'; classes: string[]; minutes: number }
  | { type: 'note-cancelled'; pupil: string }
  | { type: 'reminder'; pupils: string[] }
  | { type: 'arrival'; pupil: string; status: Status; time: string }
);

export type LinkNotice = About & {
  type:
    | 'link-requested'
    | 'link-approved'
    | 'link-declined'
    | 'link-ended'
    | 'link-added'
    | 'link-email-changed';
  parent: string;
  /** With `link-email-changed`: the new one. */
  email?: string;
};

export type AccountNotice =
  | { type: 'confirm-email' | 'reset-password' | 'change-email'; accountId: string }
  | { type: 'reauthenticate'; accountId: string; sessionId: string }
  | { type: 'email-change-asked'; newEmail: string }
  | { type: 'password-changed' | 'test' };

export type SchoolNotice = { school: string } & (
  | { type: 'school-signed-up'; place: string; approved: boolean }
  | { type: 'school-approved' | 'school-rejected' | 'handed-over' }
  | { type: 'referral'; referralId: string; referred: string; message: string | null }
  | { type: 'staff-invitation'; invitationId: string; role: 'office' | 'teacher' }
  | { type: 'guardian-invitation'; invitationId: string; pupil: string }
  | ClosureNotice
);

/** For the admins. */
export interface ProviderNotice {
  type: 'provider-fault';
  channel: 'sms' | 'push';
  reason: string;
}

/** The facts of a message, from which each channel makes its own words. */
export type Notice =
  | IssueNotice
  | MorningNotice
  | SummaryNotice
  | PupilNotice
  | RegisterNotice
  | LinkNotice
  | AccountNotice
  | ProviderNotice
  | SchoolNotice;

/** One line that stands alone: a mail's subject, or a toast. */
export function headline(notice: Notice): string {
  if (isRegisterNotice(notice)) return registerHeadline(notice, few);
  if ('studentId' in notice) return pupilHeadline(notice);
  switch (notice.type) {
    case 'confirm-email':
      return t('Confirm your email address');
    case 'reset-password':
      return t('Reset your password');
    case 'change-email':
      return t('Confirm your new email address');
    case 'email-change-asked':
      return t('Your Haazir account is moving to another address');
    case 'password-changed':
      return t('Your password was changed');
    case 'reauthenticate':
      return t('Confirm that it is you');
    case 'school-signed-up':
      return t('New school: {{school}}', { school: notice.school });
    case 'school-approved':
      return t('{{school}} is approved', { school: notice.school });
    case 'school-rejected':
      return t('{{school}} is not approved on Haazir', { school: notice.school });
    case 'restored':
      return t(
        "Haazir has lost what was saved after {{time}} on {{day}}. Please check today's registers",
        { time: notice.from.time, day: formatDay(notice.from.day) },
      );
    case 'handed-over':
      return t('You are now the head of {{school}} on Haazir', { school: notice.school });
    case 'referral':
      return t('{{school}} invites you to Haazir, with 30% off', { school: notice.school });
    case 'staff-invitation':
      return t('Join {{school}} on Haazir', { school: notice.school });
    case 'guardian-invitation':
      return t('{{school}} invites you to follow the attendance of {{pupil}}', {
        school: notice.school,
        pupil: notice.pupil,
      });
    case 'closure':
    case 'closure-cancelled':
      return closureHeadline(notice);
    case 'alert':
      return alertHeadline(notice);
    case 'all-clear':
      return t('All clear: {{pupil}} is accounted for on {{day}}', {
        pupil: notice.pupil,
        day: formatDay(notice.date),
      });
    case 'word':
      return t('{{school}} writes about {{pupil}} on {{day}}', {
        school: notice.school,
        pupil: notice.pupil,
        day: formatDay(notice.date),
      });
    case 'hold':
      return t('{{absent}} pupils of {{className}} were marked absent at once. Is that right?', {
        absent: notice.absent,
        className: notice.className,
      });
    case 'summary':
    case 'summary-clear':
    case 'holds':
      return summaryHeadline(notice);
    case 'digest':
      return t('Absent without word from home on {{day}}: {{names}}', {
        day: formatDay(notice.date),
        names: few(notice.pupils),
      });
    case 'late-registers':
      return t('Register not taken on {{day}}: {{names}}', {
        day: formatDay(notice.date),
        names: few(notice.classes),
      });
    case 'note-cancelled':
      return t('{{pupil}} is expected on {{day}} after all', {
        pupil: notice.pupil,
        day: formatDay(notice.date),
      });
    case 'reminder':
      return t('Going to school today? Please mark {{names}}', { names: few(notice.pupils) });
    case 'arrival':
      return t('{{pupil}} is at school, marked at {{time}} on {{day}}', {
        pupil: notice.pupil,
        time: notice.time,
        day: formatDay(notice.date),
      });
    case 'provider-fault':
      return notice.channel === 'sms' ? t('Haazir cannot send SMS') : t('Haazir cannot send push');
    case 'test':
      return t('Test alert from Haazir');
    case 'link-requested':
      return t('{{parent}} asks to be linked to {{pupil}} ({{className}})', {
        parent: notice.parent,
        pupil: notice.pupil,
        className: notice.className,
      });
    case 'link-approved':
      return t('{{school}} approved your link to {{pupil}}', {
        school: notice.school,
        pupil: notice.pupil,
      });
    case 'link-declined':
      return t('{{school}} declined your request about {{pupil}}', {
        school: notice.school,
        pupil: notice.pupil,
      });
    case 'link-ended':
      return t('{{school}} ended your link to {{pupil}}', {
        school: notice.school,
        pupil: notice.pupil,
      });
    case 'link-email-changed':
      return t('{{parent}}, a guardian of {{pupil}}, has a new email address', {
        parent: notice.parent,
        pupil: notice.pupil,
      });
    case 'link-added':
      return t('{{parent}} can now see the attendance of {{pupil}}', {
        parent: notice.parent,
        pupil: notice.pupil,
      });
  }
}

function alertHeadline({
  kind,
  marks,
  pupil,
  className,
  date,
}: IssueNotice & { type: 'alert' }): string {
  const values = { pupil, className, day: formatDay(date) };
  if (kind === 'missing')
    return t('Missing: {{pupil}} ({{className}}) is not in class on {{day}}', values);
  if (kind === 'mismatch')
    return t('The two attendance marks for {{pupil}} ({{className}}) differ on {{day}}', values);
  return marks.school === 'half-day'
    ? t(
        '{{pupil}} ({{className}}) is away for half the day without word from home on {{day}}',
        values,
      )
    : t('{{pupil}} ({{className}}) is absent without word from home on {{day}}', values);
}
