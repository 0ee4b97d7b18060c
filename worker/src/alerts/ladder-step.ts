import type { Payload } from '#platform/jobs';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { climbLadder } from '#core/safety/ladder';
import { lockIssue } from '#core/safety/lock-issue';

export async function ladderStep(tx: Tx, { issueId }: Payload<'ladder-step'>): Promise<void> {
  const issueCase = await lockIssue(tx, issueId);
  if (!issueCase) return;
  const { issue } = issueCase;
  const before = issue.toldFamilyThrough + issue.toldStaffThrough;
  await climbLadder(tx, issueCase);
  if (issue.toldFamilyThrough + issue.toldStaffThrough > before)
    announce(tx, issue.schoolId, { issueIds: [issueId] });
}
