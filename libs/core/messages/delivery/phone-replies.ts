import { randomUUID } from 'node:crypto';
import { Delivery } from '#platform/entities/messages';
import { hashToken } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { queueDelivery } from './queue-delivery.js';

const HOUR_MS = 3_600_000;

export interface Inbound {
  /** WhatsApp's. */
  id: string;
  number: string;
  /** When it was sent, to the second. */
  at: Date;
  kind: 'button' | 'text' | 'stop' | 'start';
  /** With a button: the message that it is part of. */
  deliveryId?: string;
}

export interface Turn {
  /** The same number has since said something that replaces it. */
  isOvertaken: boolean;
  /** How many of its kind that number had already sent in the last hour. */
  earlier: number;
}

/** Null if it has been seen before. One number's messages are then dealt with one at a time. */
export async function noteInbound(tx: Tx, inbound: Inbound): Promise<Turn | null> {
  const { id, number, at, kind, deliveryId } = inbound;
  const hash = hashToken(number);
  await tx.query(`select pg_advisory_xact_lock(hashtext('inbound ' || $1::text))`, [hash]);
  const [turn] = await tx.query(
    `insert into whatsapp_inbound (id, number_hash, kind, delivery_id, sent_at, received_at)
     values ($1, $2, $3, $4, $5, $6) on conflict do nothing
     returning
       exists (
         select from whatsapp_inbound later
         where later.number_hash = $2 and later.sent_at > $5
           and (later.delivery_id = $4 or later.kind in ('stop', 'start') and $3 in ('stop', 'start')
             -- Each step of a ladder has the same buttons.
             or exists (
               select from delivery this join delivery other using (issue_id, issue_round)
               where this.id = $4 and other.id = later.delivery_id))
       ) as "is_overtaken!",
       (select count(*)::int from whatsapp_inbound old
        where old.number_hash = $2 and old.kind = $3 and old.received_at > $7) as "earlier!"`,
    [id, hash, kind, deliveryId, at, tx.now, new Date(tx.now.getTime() - HOUR_MS)],
  );
  return turn ?? null;
}

/** Our answer on WhatsApp to someone who has just written. It needs no template, and costs nothing. */
export async function replyOnWhatsApp(
  tx: Tx,
  number: string,
  text: string,
  subject: { schoolId?: string | null; about?: string[] } = {},
): Promise<void> {
  const delivery = {
    ...subject,
    id: randomUUID(),
    channel: 'whatsapp',
    address: number,
    content: { type: 'phone-reply', text },
    state: 'queued',
    createdAt: tx.now,
    // It says how things stand, which may soon be untrue.
    expiresAt: new Date(tx.now.getTime() + HOUR_MS / 12),
  } as const;
  await tx.em.insert(Delivery, delivery);
  queueDelivery(tx, delivery);
}
