import { Account } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';

/** A confirmation also goes to an address that is confirmed but unproven, so that it can be proven. */
const WHO_MAY_ASK = {
  'confirm-email': { unproven: { $ne: null } },
  'reset-password': { suspendedAt: null },
};

/** Mails a link if the address has an account that can use one, and otherwise does nothing. */
export async function mailLink(
  tx: Tx,
  type: keyof typeof WHO_MAY_ASK,
  email: string,
): Promise<void> {
  const account = await tx.em.findOne(Account, { email, ...WHO_MAY_ASK[type] });
  if (account) await queueMail(tx, [{ address: email, content: { type, accountId: account.id } }]);
}
