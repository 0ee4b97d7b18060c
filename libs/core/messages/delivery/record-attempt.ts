import { FAILING_AFTER, isTextChannel } from '#domain/messages/channels';
import { type Hindrance, PATIENCE_SECONDS } from '#domain/messages/receipts';
import { templateOf } from '#domain/messages/templates/templates';
import { Delivery, type DeliveryState } from '#platform/entities/messages';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { bookFollowUp } from './fall-back.js';
import { applyEarlyReceipts, lockProviderId } from './record-receipt.js';

export interface Attempt {
  delivery: Delivery;
  /** `queued` here is a failure that will be tried again. */
  state: DeliveryState;
  /** Shown to the admin. */
  fault?: string;
  /** Shown to the school. */
  hindrance?: Hindrance;
  /** What the provider's receipts will call it. */
  providerId?: string;
}

export async function recordAttempt(tx: Tx, attempt: Attempt): Promise<void> {
  const { delivery, state, fault, hindrance, providerId } = attempt;
  const { id, schoolId, issueId } = delivery;
  const failures = delivery.failures + (state === 'queued' || state === 'failed' ? 1 : 0);
  if (providerId) await lockProviderId(tx, providerId);
  await tx.em.nativeUpdate(Delivery, id, {
    state,
    failures,
    sentAt: state === 'sent' ? tx.now : null,
    fault: fault ?? null,
    faultAt: fault === undefined ? null : tx.now,
    hindrance: hindrance ?? null,
    providerId: providerId ?? null,
    ...(state === 'withheld' && hindrance !== 'stopped' && { fallsBack: false }),
  });
  if (providerId) await applyEarlyReceipts(tx, providerId);
  bookNextLook(tx, attempt);
  const isNews = state !== 'queued' || failures <= FAILING_AFTER;
  if (schoolId && issueId && isNews) announce(tx, schoolId, { issueIds: [issueId] });
}

/** Something hangs on a paid message if an SMS waits behind it, or the call list does. */
function bookNextLook(tx: Tx, { delivery, state, hindrance }: Attempt): void {
  const { channel, content, side, fallsBack } = delivery;
  if (!isTextChannel(channel)) return;
  if (!fallsBack && !(side === 'parent' && content.type === 'alert')) return;
  if (state === 'failed' || hindrance === 'stopped') {
    bookFollowUp(tx, delivery);
    return;
  }
  if (state !== 'sent' || (channel === 'sms' && !tx.paid.smsReports)) return;
  const seconds = templateOf(content, channel)?.patienceSeconds ?? PATIENCE_SECONDS;
  bookFollowUp(tx, delivery, new Date(tx.now.getTime() + seconds * 1000));
}
