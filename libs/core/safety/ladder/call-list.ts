import { FAILING_AFTER } from '#domain/messages/channels';
import type { Tx } from '#platform/sql';
import type { IssueCase } from '../issues/issue-case.js';
import { putOnCallList } from '../issues/ladder-progress.js';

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
