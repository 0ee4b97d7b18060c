import type { Tx } from '#platform/sql';
import type { IssueCase } from '../issues/issue-case.js';
import { putOnCallList } from '../issues/ladder-progress.js';

/** A message still being retried counts as failed from here on, since a child cannot wait for it. */
export const FAILING_AFTER = 3;

/** For when a delivery has failed: unless another has reached the family, or still may, they need a call. */
export async function callIfNothingGotThrough(tx: Tx, issueCase: IssueCase): Promise<void> {
  const { id, round } = issueCase.issue;
  const hopeful = await tx.query(
    `select from delivery
     where issue_id = $1 and issue_round = $2 and side = 'parent' and content->>'type' = 'alert'
       and (state = 'sent' or state = 'queued' and failures < $3)`,
    [id, round, FAILING_AFTER],
  );
  if (hopeful.length === 0) await putOnCallList(tx, issueCase.issue, true);
}
