import { MESSAGES } from '#contracts/messages';
import { Account } from '#platform/entities/accounts';
import type { Platform } from '#platform/platform';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/queue-mail';
import { markConfirmed } from './confirm-email.js';
import { refuseDemoAccount } from './own-account.js';
import { refuseWeakReset, setPassword } from './passwords.js';
import { spendToken } from './spend-token.js';

export async function mailResetLink(tx: Tx, email: string): Promise<void> {
  const account = await tx.em.findOne(Account, { email, suspendedAt: null });
  if (!account) return;
  await queueMail(tx, [
    { address: email, content: { type: 'reset-password', accountId: account.id } },
  ]);
}

/** Gives the account's address. */
export async function resetPassword(
  { db, config }: Platform,
  token: string,
  password: string,
): Promise<string> {
  refuseWeakReset(config, password);
  return db.transaction(async (tx) => {
    const { accountId, address } = await spendToken(
      tx,
      'reset-password',
      token,
      MESSAGES.resetTokenInvalid,
    );
    await refuseDemoAccount(tx, accountId);
    await setPassword(tx, accountId, await hashPassword(password));
    // The link proved the address, so this is also how its owner takes over a stranger's sign-up.
    await markConfirmed(tx, accountId);
    return address;
  });
}
