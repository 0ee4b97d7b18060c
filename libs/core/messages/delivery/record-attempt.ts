import { FAILING_AFTER } from '#domain/messages/channels';
import { Delivery, type DeliveryState } from '#platform/entities/messages';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

export interface Attempt {
  delivery: Delivery;
  /** `queued` here is a failure that will be tried again. */
  state: DeliveryState;
  /** Shown to the admin. */
  fault?: string;
}

export async function recordAttempt(tx: Tx, { delivery, state, fault }: Attempt): Promise<void> {
  const { id, schoolId, issueId } = delivery;
  const failures = delivery.failures + (state === 'queued' || state === 'failed' ? 1 : 0);
  await tx.em.nativeUpdate(Delivery, id, {
    state,
    failures,
    sentAt: state === 'sent' ? tx.now : null,
    fault: fault ?? null,
    faultAt: fault === undefined ? null : tx.now,
  });
  const isNews = state !== 'queued' || failures <= FAILING_AFTER;
  if (schoolId && issueId && isNews) announce(tx, schoolId, { issueIds: [issueId] });
}
