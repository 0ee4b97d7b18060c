import { describeAllClear, describeMarks } from '#domain/issue-text';
import type { IssueNotice } from '#domain/notices';
import { type Letter, sentBy } from './letter.js';

/** With a reply token the link needs no account. */
export function issueLetter(notice: IssueNotice, token: string | null): Letter {
  const forParent = notice.side === 'parent';
  const path = forParent ? '/parent-dashboard/issues' : '/school-dashboard/monitoring';
  const label = notice.type === 'alert' ? 'Answer in one tap' : 'See what happened';
  const action = token
    ? { label, path: `/reply?token=${token}` }
    : { label: 'Open in Haazir', path };
  const shared = { action, footnote: sentBy(notice) };
  if (notice.type === 'word') return { ...shared, paragraphs: [notice.text] };
  if (notice.type === 'all-clear') {
    const said = describeAllClear(notice.pupil, notice.statement);
    return { ...shared, tone: 'good', paragraphs: [said] };
  }
  const advice = forParent ? adviceForParent(notice) : adviceForStaff(notice);
  return {
    ...shared,
    tone: notice.kind === 'missing' ? 'urgent' : 'plain',
    ring: forParent ? notice.schoolPhone : undefined,
    paragraphs: [describeMarks(notice.pupil, notice.marks), advice],
  };
}

type Alert = IssueNotice & { type: 'alert' };

function adviceForParent({ kind, pupil, schoolPhone }: Alert): string {
  if (kind === 'missing') {
    return `Please ring the school now on ${schoolPhone}. If you know where ${pupil} is, say so with the link or on that call.`;
  }
  if (kind === 'unexplained') {
    return `Please say with the link whether you know where ${pupil} is. If ${pupil} left for school, also ring the school now on ${schoolPhone}.`;
  }
  return `One of the two may be a slip. Please check yours, or ring the school on ${schoolPhone}.`;
}

function adviceForStaff({ kind, pupil }: Alert): string {
  return kind === 'missing'
    ? `Please look for ${pupil} and ring the family now. Their numbers are under Monitoring.`
    : 'Please check the register, and ring the family if it is right.';
}
