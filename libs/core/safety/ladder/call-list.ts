import type { Tx } from '#platform/sql';
import { type IssueCase, recordEvent } from '../issues/issue-case.js';

/** A message still being retried counts as failed from here on, since a child cannot wait for it. */
export const FAILING_AFTER = 3;

export async function putOnCallList(
  tx: Tx,
  { issue }: IssueCase,
  unreachable: boolean,
): Promise<void> {
  if (issue.callListedAt || issue.accountedFor) return;
  issue.callListedAt = tx.now;
  await recordEvent(tx, issue, { type: 'call-listed', unreachable });
}

/** For when a delivery has failed: unless another has reached the family, or still may, they need a call. */
export async function callIfNothingGotThrough(tx: Tx, issueCase: IssueCase): Promise<void> {
  const { id, round } = issueCase.issue;
  const hopeful = await tx.query(
    `select from delivery
     where issue_id = $1 and issue_round = $2 and side = 'parent' and content->>'type' = 'alert'
       and (state = 'sent' or state = 'queued' and failures < $3)`,
    [id, round, FAILING_AFTER],
  );
  if (hopeful.length === 0) await putOnCallList(tx, issueCase, true);
}
