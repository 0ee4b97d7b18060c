import type { IssueKind } from './comparison.js';
import { formatDay, formatSpan } from './days.js';
import type { Statement } from './issue-text.js';
import type { Marks, Side } from './marks.js';

export interface About {
  pupil: string;
  className: string;
  school: string;
  schoolPhone: string;
}

export type IssueNotice = About & { date: string; side: Side } & (
    { type: 'alert'; kind: IssueKind; marks: Marks } | { type: 'all-clear'; statement: Statement }
  );

export type LinkNotice = About & {
  type: 'link-requested' | 'link-approved' | 'link-declined' | 'link-ended' | 'link-added';
  parent: string;
};

export type AccountNotice =
  | { type: 'confirm-email' | 'reset-password' | 'change-email'; accountId: string }
  | { type: 'reauthenticate'; accountId: string; sessionId: string }
  | { type: 'email-change-asked'; newEmail: string }
  | { type: 'password-changed' };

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
export type Notice = IssueNotice | LinkNotice | AccountNotice | SchoolNotice;

/** One line that stands alone: a mail's subject, or a toast. */
export function headline(notice: Notice): string {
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
      return `${alertHeadline(notice.kind, notice)} on ${formatDay(notice.date)}`;
    case 'all-clear':
      return `All clear: ${notice.pupil} is accounted for on ${formatDay(notice.date)}`;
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

function alertHeadline(kind: IssueKind, { pupil, className }: About): string {
  if (kind === 'missing') return `Missing: ${pupil} (${className}) is not in class`;
  if (kind === 'unexplained') return `${pupil} (${className}) is absent without word from home`;
  return `The two attendance marks for ${pupil} (${className}) differ`;
}
