import type { IssueKind } from './comparison.js';
import { formatDay, formatSpan } from './days.js';
import type { Statement } from './issue-text.js';
import type { Marks, Side, Status } from './marks.js';
import { pupilHeadline, type PupilNotice } from './pupil-notices.js';

export interface About {
  pupil: string;
  className: string;
  school: string;
  schoolPhone: string;
}

export type IssueNotice = About & { date: string; side: Side } & (
    | { type: 'alert'; kind: IssueKind; marks: Marks }
    | { type: 'all-clear'; statement: Statement }
    | { type: 'word'; text: string }
  );

export type MorningNotice = { school: string; date: string } & (
  | { type: 'hold'; className: string; absent: number }
  | { type: 'digest'; pupils: string[] }
  | { type: 'late-registers'; classes: string[]; minutes: number }
  | { type: 'note-cancelled'; pupil: string }
  | { type: 'reminder'; pupils: string[] }
  | { type: 'arrival'; pupil: string; status: Status; time: string }
);

export type LinkNotice = About & {
  type: 'link-requested' | 'link-approved' | 'link-declined' | 'link-ended' | 'link-added';
  parent: string;
};

export type AccountNotice =
  | { type: 'confirm-email' | 'reset-password' | 'change-email'; accountId: string }
  | { type: 'reauthenticate'; accountId: string; sessionId: string }
  | { type: 'email-change-asked'; newEmail: string }
  | { type: 'password-changed' | 'test' };

export type SchoolNotice = { school: string } & (
  | { type: 'school-signed-up'; place: string; approved: boolean }
  | { type: 'school-approved' | 'handed-over' }
  | { type: 'referral'; referralId: string; referred: string; message: string | null }
  | { type: 'staff-invitation'; invitationId: string; role: 'office' | 'teacher' }
  | { type: 'guardian-invitation'; invitationId: string; pupil: string }
  | {
      type: 'closure' | 'closure-cancelled';
      name: string;
      from: string;
      to: string;
      classes: string | null;
    }
);

/** The facts of a message, from which each channel makes its own words. */
export type Notice =
  IssueNotice | MorningNotice | PupilNotice | LinkNotice | AccountNotice | SchoolNotice;

/** One line that stands alone: a mail's subject, or a toast. */
export function headline(notice: Notice): string {
  if ('studentId' in notice) return pupilHeadline(notice);
  switch (notice.type) {
    case 'confirm-email':
      return 'Confirm your email address';
    case 'reset-password':
      return 'Reset your password';
    case 'change-email':
      return 'Confirm your new email address';
    case 'email-change-asked':
      return 'Your Haazir account is moving to another address';
    case 'password-changed':
      return 'Your password was changed';
    case 'reauthenticate':
      return 'Confirm that it is you';
    case 'school-signed-up':
      return `New school: ${notice.school}`;
    case 'school-approved':
      return `${notice.school} is approved`;
    case 'handed-over':
      return `You are now the head of ${notice.school} on Haazir`;
    case 'referral':
      return `${notice.school} invites you to Haazir, with 30% off`;
    case 'staff-invitation':
      return `Join ${notice.school} on Haazir`;
    case 'guardian-invitation':
      return `${notice.school} invites you to follow the attendance of ${notice.pupil}`;
    case 'closure':
      return `${notice.school} is closed ${formatSpan(notice)}: ${notice.name}`;
    case 'closure-cancelled':
      return `${notice.school} is open after all ${formatSpan(notice)}`;
    case 'alert':
      return `${alertHeadline(notice)} on ${formatDay(notice.date)}`;
    case 'all-clear':
      return `All clear: ${notice.pupil} is accounted for on ${formatDay(notice.date)}`;
    case 'word':
      return `${notice.school} writes about ${notice.pupil} on ${formatDay(notice.date)}`;
    case 'hold':
      return `${notice.absent} pupils of ${notice.className} were marked absent at once. Is that right?`;
    case 'digest':
      return `Absent without word from home on ${formatDay(notice.date)}: ${few(notice.pupils)}`;
    case 'late-registers':
      return `Register not taken on ${formatDay(notice.date)}: ${few(notice.classes)}`;
    case 'note-cancelled':
      return `${notice.pupil} is expected on ${formatDay(notice.date)} after all`;
    case 'reminder':
      return `Going to school today? Please mark ${few(notice.pupils)}`;
    case 'arrival':
      return `${notice.pupil} is at school, marked at ${notice.time} on ${formatDay(notice.date)}`;
    case 'test':
      return 'Test alert from Haazir';
    case 'link-requested':
      return `${notice.parent} asks to be linked to ${notice.pupil} (${notice.className})`;
    case 'link-approved':
      return `${notice.school} approved your link to ${notice.pupil}`;
    case 'link-declined':
      return `${notice.school} declined your request about ${notice.pupil}`;
    case 'link-ended':
      return `${notice.school} ended your link to ${notice.pupil}`;
    case 'link-added':
      return `${notice.parent} can now see the attendance of ${notice.pupil}`;
  }
}

function alertHeadline({ kind, marks, pupil, className }: IssueNotice & { type: 'alert' }): string {
  const away = marks.school === 'half-day' ? 'away for half the day' : 'absent';
  if (kind === 'missing') return `Missing: ${pupil} (${className}) is not in class`;
  if (kind === 'unexplained') return `${pupil} (${className}) is ${away} without word from home`;
  return `The two attendance marks for ${pupil} (${className}) differ`;
}

function few(names: string[]): string {
  return names.length > 4
    ? `${names.slice(0, 3).join(', ')} and ${names.length - 3} more`
    : names.join(', ');
}
