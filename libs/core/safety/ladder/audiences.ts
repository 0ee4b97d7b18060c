import type { Audience } from '#domain/audiences';
import type { IssueNotice } from '#domain/messages/notices';
import { isForStaffOnly } from '#domain/safety/search';
import { disputeOf } from '#domain/safety/voices';
import type { Recipient } from '../../messages/delivery/recipients.js';
import { type IssueCase, stateOf } from '../issues/issue-case.js';

export async function recipientsOf(
  { contacts, staff }: IssueCase,
  audiences: readonly Audience[],
): Promise<Recipient[]> {
  const toStaff = audiences.filter((to) => to === 'teacher' || to === 'office' || to === 'head');
  return [
    ...(audiences.includes('guardians') ? await contacts('guardian') : []),
    ...(audiences.includes('emergency') ? await contacts('emergency') : []),
    ...(toStaff.length > 0 ? await staff(toStaff) : []),
  ];
}

export function alertOf(
  { issue, about }: IssueCase,
  { side }: Pick<Recipient, 'side'>,
): IssueNotice {
  const { kind, marks } = stateOf(issue);
  const dispute = (kind === 'missing' && disputeOf(issue)) || undefined;
  const evidence = issue.evidence
    ? {
        ...issue.evidence,
        isHeld: Boolean(issue.heldUntil),
        isForStaffOnly: isForStaffOnly(issue.heldUntil),
      }
    : undefined;
  return { type: 'alert', ...about, date: issue.date, side, kind, marks, dispute, evidence };
}
