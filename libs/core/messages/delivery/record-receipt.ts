import type { PaidChannel } from '#domain/messages/channels';
import type { Hindrance, ReceiptStatus } from '#domain/messages/receipts';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { bookFollowUp } from './fall-back.js';

export interface Receipt {
  channel: PaidChannel;
  providerId: string;
  status: ReceiptStatus;
  /** With `failed`. */
  hindrance?: Hindrance | null;
  /** The provider's words, if the admin should see them. */
  fault?: string | null;
  /** When it happened, if the provider says. */
  at?: Date;
}

/**
 * Safe to repeat, and in any order: read outranks delivered, which outranks failed. A receipt for an
 * id that is not stored yet is kept until it is.
 */
export async function recordReceipt(tx: Tx, receipt: Receipt): Promise<void> {
  const { channel, providerId, status, hindrance, fault } = receipt;
  const at = receipt.at && receipt.at < tx.now ? receipt.at : tx.now;
  await lockProviderId(tx, providerId);
  const known = await tx.query('select from delivery where channel = $1 and provider_id = $2', [
    channel,
    providerId,
  ]);
  if (known.length > 0) return apply(tx, { ...receipt, at });
  await tx.query(
    `insert into early_receipt (channel, provider_id, status, hindrance, fault, at)
     values ($1, $2, $3, $4, $5, $6) on conflict do nothing`,
    [channel, providerId, status, hindrance, fault, at],
  );
}

/** Whichever comes second, the id or its receipt, then sees the first. Take it before the row's lock. */
export async function lockProviderId(tx: Tx, providerId: string): Promise<void> {
  await tx.query(`select pg_advisory_xact_lock(hashtext('receipt ' || $1::text))`, [providerId]);
}

/** For when a delivery's `providerId` has just been stored, under its lock. */
export async function applyEarlyReceipts(tx: Tx, providerId: string): Promise<void> {
  const early = await tx.query(
    `delete from early_receipt where channel in ('whatsapp', 'sms', 'voice') and provider_id = $1
     returning channel, provider_id, status, hindrance, fault, at`,
    [providerId],
  );
  for (const receipt of early) await apply(tx, receipt);
}

async function apply(tx: Tx, receipt: Receipt & { at: Date }): Promise<void> {
  const { channel, providerId, status, hindrance, fault, at } = receipt;
  const changed = await (status === 'failed'
    ? tx.query(
        `update delivery set state = 'failed', failures = failures + 1, hindrance = $3, fault = $4,
           fault_at = case when $4::text is not null then $5::timestamptz end
         where channel = $1 and provider_id = $2 and state = 'sent' and delivered_at is null
         returning id, school_id, issue_id, is_bulk`,
        [channel, providerId, hindrance ?? 'unreachable', fault, tx.now],
      )
    : tx.query(
        `update delivery set state = 'sent', hindrance = null, fault = null, fault_at = null,
           delivered_at = least(delivered_at, $3), read_at = coalesce(read_at, case when $4 then $3 end)
         where channel = $1 and provider_id = $2 and (delivered_at is null or $4 and read_at is null)
         returning id, school_id, issue_id, is_bulk`,
        [channel, providerId, at, status === 'read'],
      ));
  for (const delivery of changed) {
    const { schoolId, issueId } = delivery;
    if (status === 'failed') bookFollowUp(tx, delivery);
    if (schoolId && issueId) announce(tx, schoolId, { issueIds: [issueId] });
  }
}

/** An answer shows that the message arrived and was read, whatever its receipts say. */
export async function recordAnswered(tx: Tx, deliveryId: string): Promise<void> {
  const changed = await tx.query(
    `update delivery set answered_at = $2, delivered_at = coalesce(delivered_at, $2),
       read_at = coalesce(read_at, $2), hindrance = null,
       state = case when state = 'failed' then 'sent' else state end
     where id = $1 and answered_at is null returning school_id, issue_id`,
    [deliveryId, tx.now],
  );
  for (const { schoolId, issueId } of changed)
    if (schoolId && issueId) announce(tx, schoolId, { issueIds: [issueId] });
}
