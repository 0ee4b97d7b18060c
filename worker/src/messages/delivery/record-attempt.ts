import type { Database } from '#platform/database';
import { Delivery, type DeliveryState } from '#platform/entities/messages';
import { announce } from '#platform/outbox/enqueue';
import { callIfNothingGotThrough, FAILING_AFTER } from '#core/safety/ladder/call-list';
import { lockIssue } from '#core/safety/issues/lock-issue';

/** `queued` here is a failure that will be tried again. `fault` is shown to the admin. */
export function recordAttempt(
  db: Database,
  delivery: Delivery,
  state: DeliveryState,
  fault?: string,
): Promise<void> {
  const { id, schoolId, issueId, side, content } = delivery;
  const failed = state === 'queued' || state === 'failed';
  const failures = delivery.failures + (failed ? 1 : 0);
  const givenUp = state === 'failed' || (failed && failures === FAILING_AFTER);

  return db.transaction(async (tx) => {
    const issueCase =
      givenUp &&
      issueId &&
      side === 'parent' &&
      content.type === 'alert' &&
      (await lockIssue(tx, issueId));
    await tx.em.nativeUpdate(Delivery, id, {
      state,
      failures,
      sentAt: state === 'sent' ? tx.now : null,
      fault: fault ?? null,
      faultAt: fault === undefined ? null : tx.now,
    });
    if (issueCase) await callIfNothingGotThrough(tx, issueCase);
    const isNews = state !== 'queued' || failures <= FAILING_AFTER;
    if (schoolId && issueId && isNews) announce(tx, schoolId, { issueIds: [issueId] });
  });
}
