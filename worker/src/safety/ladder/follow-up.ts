import { Delivery } from '#platform/entities/messages';
import type { Tx } from '#platform/sql';
import { fallBack } from '#core/messages/delivery/fall-back';
import { lockIssue } from '#core/safety/issues/lock-issue';
import { callIfNothingGotThrough } from '#core/safety/ladder/call-list';

/** A paid message has failed, or has had its time: the next channel is tried, and then the call list. */
export async function followUp(tx: Tx, { deliveryId }: { deliveryId: string }): Promise<void> {
  const delivery = await tx.em.findOne(Delivery, deliveryId, { disableIdentityMap: true });
  if (!delivery || delivery.deliveredAt) return;
  const { issueId, issueRound, side, content } = delivery;
  const isFamilyAlert = issueId && side === 'parent' && content.type === 'alert';
  const issueCase = isFamilyAlert ? await lockIssue(tx, issueId) : null;
  await fallBack(tx, deliveryId);
  if (issueCase && issueCase.issue.round === issueRound)
    await callIfNothingGotThrough(tx, issueCase);
}
