import { randomUUID } from 'node:crypto';
import { MESSAGES } from '#contracts/messages';
import { Account } from '#platform/entities/accounts';
import { Delivery } from '#platform/entities/messages';
import { enqueue } from '#platform/outbox';
import { hashToken } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { settleNewLinks } from '../families/settle-new-links.js';
import { fieldProblem } from '../http/problem.js';

export async function mailConfirmation(
  tx: Tx,
  account: Pick<Account, 'id' | 'name' | 'email'>,
): Promise<void> {
  const deliveryId = randomUUID();
  await tx.em.insert(Delivery, {
    id: deliveryId,
    channel: 'mail',
    recipientName: account.name,
    address: account.email,
    content: { type: 'confirm-email', accountId: account.id },
    state: 'queued',
    createdAt: tx.now,
  });
  enqueue(tx, null, 'account-mail', { deliveryId });
}

export async function resendConfirmation(tx: Tx, email: string): Promise<void> {
  const account = await tx.em.findOne(Account, { email, emailConfirmedAt: null });
  if (account) await mailConfirmation(tx, account);
}

export async function confirmEmail(tx: Tx, token: string): Promise<void> {
  const [spent] = await tx.query<{ accountId: string }>(
    `update mail_token set spent_at = $2
     where hash = $1 and purpose = 'confirm-email' and spent_at is null and expires_at > $2
     returning account_id`,
    [hashToken(token.replace(/[^a-z\d]/gi, '').toLowerCase()), tx.now],
  );
  if (!spent) throw fieldProblem('invalid-token', 'token', MESSAGES.tokenExpired);

  const unconfirmed = { id: spent.accountId, emailConfirmedAt: null };
  if (await tx.em.nativeUpdate(Account, unconfirmed, { emailConfirmedAt: tx.now })) {
    await settleNewLinks(tx, spent.accountId);
  }
}
