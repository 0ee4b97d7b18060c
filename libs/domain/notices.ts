import type { IssueKind } from './comparison.js';
import { formatDay } from './days.js';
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

/** The facts of a message, from which each channel makes its own words. */
export type Notice = IssueNotice | LinkNotice | { type: 'confirm-email'; accountId: string };

/** One line that stands alone: a mail's subject, or a toast. */
export function headline(notice: Notice): string {
  switch (notice.type) {
    case 'confirm-email':
      return 'Confirm your email address';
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
