import { randomUUID } from 'node:crypto';
import { GRACE_SECONDS, PLACING_SECONDS } from '#domain/messages/calls';
import type { Notice } from '#domain/messages/notices';
import { Delivery } from '#platform/entities/messages';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { languagesOf, type Recipient } from './recipients.js';
import { bookNextCall } from './record-call.js';

interface Call {
  schoolId: string | null;
  issue?: { id: string; round: number };
  /** One of the recipient's `addressesOf(...).voice`. */
  number: string;
  /** Its type needs a script in `api/src/app/phones/calls/scripts.ts`. */
  content: Notice;
  /** The pupils that it is about, if it has no issue. */
  about?: string[];
  /** It goes by a queue that no alert uses. */
  isBulk?: boolean;
  /** Twilio starts an account's calls in turn, so space out a great many. */
  startsAt?: Date;
}

/** Rings one number once. What the call says is decided when it is picked up. */
export async function queueCall(tx: Tx, recipient: Recipient, call: Call): Promise<void> {
  const { schoolId, issue, number, content, about, isBulk = false, startsAt = tx.now } = call;
  const { side, name: recipientName, contactId, accountId } = recipient;
  const [language] = await languagesOf(tx, schoolId, [recipient]);
  const after = (seconds: number): Date => new Date(startsAt.getTime() + seconds * 1000);
  const id = randomUUID();
  const callDeadline = after(PLACING_SECONDS + GRACE_SECONDS);
  await tx.em.insert(Delivery, {
    ...{ id, schoolId, issueId: issue?.id, issueRound: issue?.round, content, about, isBulk },
    ...{ side, recipientName, contactId, accountId, language, callDeadline },
    channel: 'voice',
    address: number,
    state: 'queued',
    createdAt: tx.now,
    expiresAt: after(PLACING_SECONDS),
  });
  const isMissing = content.type === 'alert' && content.kind === 'missing' && side === 'parent';
  const payload = { deliveryId: id, lane: isMissing ? ('missing' as const) : undefined };
  enqueue(tx, schoolId, isBulk ? 'bulk-voice' : 'alert-voice', payload, startsAt);
  bookNextCall(tx, { schoolId, issueId: issue?.id ?? null, callDeadline });
  if (schoolId && issue) announce(tx, schoolId, { issueIds: [issue.id] });
}
