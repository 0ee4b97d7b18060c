import { describeHappening, describeMarks } from '#domain/issue-text';
import type { IssueNotice } from '#domain/notices';
import { type Letter, sentBy } from './letter.js';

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
