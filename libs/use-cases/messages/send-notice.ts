import { randomUUID } from 'node:crypto';
import type { Alert } from '#contracts/realtime';
import { describeHappening } from '#domain/issue-text';
import { headline, type IssueNotice, type LinkNotice } from '#domain/notices';
import { Delivery, type DeliveryState, Notification } from '#platform/entities/messages';
import { announce, enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import type { Recipient } from './recipients.js';

export interface Sending {
  schoolId: string;
  /** A school that is not approved yet sends nothing to contacts. */
  approved: boolean;
  issue?: { id: string; round: number };
}

/** Queues one mail per address, and a notification for each recipient with an account. */
export async function sendNotice(
  tx: Tx,
  { schoolId, approved, issue }: Sending,
  recipients: Recipient[],
  noticeFor: (recipient: Recipient) => IssueNotice | LinkNotice,
): Promise<void> {
  const shared = { schoolId, issueId: issue?.id, createdAt: tx.now };
  const mailed = new Set<string>();
  const notified = new Set<string>();

  for (const recipient of recipients) {
    const { address, accountId } = recipient;
    const content = noticeFor(recipient);
    const state = firstState(recipient, approved);

    if (address === null || !mailed.has(address)) {
      const id = randomUUID();
      await tx.em.insert(Delivery, {
        ...shared,
        id,
        issueRound: issue?.round,
        channel: 'mail',
        recipientName: recipient.name,
        address,
        content,
        state,
      });
      if (address !== null && state === 'queued') {
        mailed.add(address);
        enqueue(tx, schoolId, issue ? 'alert-mail' : 'account-mail', { deliveryId: id });
      }
    }

    if (accountId !== null && !notified.has(accountId)) {
      notified.add(accountId);
      const id = randomUUID();
      await tx.em.insert(Notification, { ...shared, id, accountId, ...inApp(content) });
      announce(tx, schoolId, { notificationIds: [id] });
    }
  }
}

function firstState({ address, side }: Recipient, approved: boolean): DeliveryState {
  if (address === null) return 'no-address';
  return side === 'parent' && !approved ? 'withheld' : 'queued';
}

function inApp(notice: IssueNotice | LinkNotice): Pick<Alert, 'type' | 'text'> {
  const text = headline(notice);
  if (notice.type === 'alert') return { type: notice.kind, text };
  if (notice.type !== 'all-clear') return { type: 'link', text };
  return {
    type: 'all-clear',
    text: `${text}. ${describeHappening(notice.pupil, notice.statement)}`,
  };
}
