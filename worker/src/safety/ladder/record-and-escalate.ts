import { FAILING_AFTER } from '#domain/messages/channels';
import type { Tx } from '#platform/sql';
import { lockIssue } from '#core/safety/issues/lock-issue';
import { callIfNothingGotThrough } from '#core/safety/ladder/call-list';
import { type Attempt, recordAttempt } from '#core/messages/delivery/record-attempt';

/**
 * Records an attempt to deliver a message. A family that no alert has reached goes on the call list.
 * The issue is locked first, so that of two alerts that fail together, the second sees the first.
 */
export async function recordAndEscalate(tx: Tx, attempt: Attempt): Promise<void> {
  const { issueId, side, content, failures } = attempt.delivery;
  const isLost =
    attempt.state === 'failed' || (attempt.state === 'queued' && failures + 1 === FAILING_AFTER);
  const isFamilyAlert = issueId && side === 'parent' && content.type === 'alert';
  const issueCase = isLost && isFamilyAlert && (await lockIssue(tx, issueId));
  await recordAttempt(tx, attempt);
  if (issueCase) await callIfNothingGotThrough(tx, issueCase);
}
