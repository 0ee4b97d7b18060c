import { randomUUID } from 'node:crypto';
import { Delivery } from '#platform/entities/messages';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { queueDelivery } from './queue-delivery.js';

/** Has the worker look, then, at whether a paid message has arrived, and act if it has not. */
export function bookFollowUp(
  tx: Tx,
  { id, schoolId, isBulk }: { id: string; schoolId?: string | null; isBulk: boolean },
  dueAt = tx.now,
): void {
  const job = isBulk ? 'bulk-follow-up' : 'follow-up';
  enqueue(tx, schoolId ?? null, job, { deliveryId: id }, dueAt);
}

/**
 * Sends the SMS that was kept in reserve, once, unless WhatsApp has delivered or the message is no
 * longer needed or true. The copy keeps `created_at`, by which the two are known as one message.
 */
export async function fallBack(tx: Tx, deliveryId: string): Promise<void> {
  const [spent] = await tx.query(
    `update delivery d set falls_back = false
     where id = $1 and falls_back and delivered_at is null
     returning case content->>'type'
       when 'alert' then issue_round is distinct from (select round from issue where id = d.issue_id)
       when 'all-clear' then exists (
         select from issue where id = d.issue_id and not accounted_for and kind <> 'mismatch')
       end as is_over`,
    [deliveryId],
  );
  if (!spent || spent.isOver) return;
  const first = await tx.em.findOneOrFail(Delivery, deliveryId, { disableIdentityMap: true });
  const sms = {
    ...Object.fromEntries(Object.entries(first)),
    ...{ id: randomUUID(), channel: 'sms', state: 'queued', failures: 0 },
    ...{ providerId: null, sentAt: null, hindrance: null, fault: null, faultAt: null },
  } as Delivery;
  await tx.em.insert(Delivery, sms);
  queueDelivery(tx, sms);
  if (sms.schoolId && sms.issueId) announce(tx, sms.schoolId, { issueIds: [sms.issueId] });
}
