import type { Payload } from '#platform/jobs';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { sendDueStep } from '#use-cases/issues/alerts';
import { lockIssue } from '#use-cases/issues/lock-issue';

export async function ladderStep(tx: Tx, { issueId }: Payload<'ladder-step'>): Promise<void> {
  const issueCase = await lockIssue(tx, issueId);
  if (!issueCase) return;
  const { issue } = issueCase;
  const before = issue.nextStep;
  await sendDueStep(tx, issueCase);
  if (issue.nextStep !== before) announce(tx, issue.schoolId, { issueIds: [issueId] });
}
