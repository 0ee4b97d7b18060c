import type { Audience } from '#domain/ladder';
import type { IssueNotice } from '#domain/notices';
import type { Tx } from '#platform/sql';
import { contactsOf, type Recipient, staffFor } from '../messages/recipients.js';
import { type IssueCase, stateOf } from './issue-case.js';

export async function recipientsOf(
  tx: Tx,
  { issue, classId }: IssueCase,
  audiences: readonly Audience[],
): Promise<Recipient[]> {
  const kinds = [
    ...(audiences.includes('guardians') ? (['guardian'] as const) : []),
    ...(audiences.includes('emergency') ? (['emergency'] as const) : []),
  ];
  const toStaff = audiences.some((to) => to === 'teacher' || to === 'office' || to === 'head');
  return [
    ...(kinds.length > 0 ? await contactsOf(tx, issue.studentId, kinds) : []),
    ...(toStaff
      ? await staffFor(tx, audiences, { schoolId: issue.schoolId, classId, date: issue.date })
      : []),
  ];
}

export function alertOf(
  { issue, about }: IssueCase,
  { side }: Pick<Recipient, 'side'>,
): IssueNotice {
  const { kind, marks } = stateOf(issue);
  return { type: 'alert', ...about, date: issue.date, side, kind, marks };
}
