import { describeHappening, describeMarks } from '#domain/issue-text';
import type { IssueNotice, LinkNotice } from '#domain/notices';

/** A mail's content as plain text. The layout does the escaping. */
export interface Letter {
  tone: 'urgent' | 'good' | 'plain';
  paragraphs: string[];
  action?: { label: string; path: string };
  footnote: string;
}

export function confirmationLetter(token: string): Letter {
  return {
    tone: 'plain',
    paragraphs: [
      'Welcome to Haazir. Confirm that this address is yours, and you can sign in.',
      `The link works once, for 24 hours. If it does not open, enter this code on the confirmation page: ${token}`,
    ],
    action: { label: 'Confirm my email', path: `/confirm-email?token=${token}` },
    footnote:
      'If you did not sign up yourself, do not open the link: it would let whoever did sign in under your address.',
  };
}

export function issueLetter(notice: IssueNotice): Letter {
  const forParent = notice.side === 'parent';
  const path = forParent ? '/parent-dashboard/issues' : '/school-dashboard/monitoring';
  const shared = { action: { label: 'Open in Haazir', path }, footnote: sentBy(notice) };
  if (notice.type === 'all-clear') {
    const said = describeHappening(notice.pupil, notice.statement);
    return { ...shared, tone: 'good', paragraphs: [said] };
  }
  const advice = forParent ? adviceForParent(notice) : adviceForStaff(notice);
  return {
    ...shared,
    tone: notice.kind === 'missing' ? 'urgent' : 'plain',
    paragraphs: [describeMarks(notice.pupil, notice.marks), advice],
  };
}

type Alert = IssueNotice & { type: 'alert' };

function adviceForParent({ kind, pupil, schoolPhone }: Alert): string {
  if (kind === 'missing') {
    return `Please ring the school now on ${schoolPhone}. If you know where ${pupil} is, say so in Haazir or on that call.`;
  }
  if (kind === 'unexplained') {
    return `If ${pupil} left for school, ring the school now on ${schoolPhone}. If you know where ${pupil} is, please let the school know.`;
  }
  return `One of the two may be a slip. Please check yours, or ring the school on ${schoolPhone}.`;
}

function adviceForStaff({ kind, pupil }: Alert): string {
  return kind === 'missing'
    ? `Please look for ${pupil} and ring the family now. Their numbers are under Monitoring.`
    : 'Please check the register, and ring the family if it is right.';
}

export function linkLetter(notice: LinkNotice): Letter {
  const { parent, pupil, schoolPhone } = notice;
  const letter = (text: string, action?: Letter['action']): Letter => ({
    tone: 'plain',
    paragraphs: [text],
    action,
    footnote: sentBy(notice),
  });
  switch (notice.type) {
    case 'link-requested':
      return letter(
        `${parent} sees nothing about ${pupil} until you approve. Check with the family first, on a number that you already hold.`,
        { label: 'Review the request', path: '/school-dashboard/families' },
      );
    case 'link-approved':
      return letter(`You can now mark and follow the attendance of ${pupil}.`, {
        label: 'Open Haazir',
        path: '/parent-dashboard',
      });
    case 'link-declined':
    case 'link-ended':
      return letter(`If you think this is a mistake, please ring the school on ${schoolPhone}.`);
    case 'link-added':
      return letter(
        `${parent} is now linked to ${pupil} as a guardian. If you do not know this person, ring the school at once on ${schoolPhone}.`,
      );
  }
}

function sentBy({ school }: IssueNotice | LinkNotice): string {
  return `Sent by Haazir for ${school}.`;
}
