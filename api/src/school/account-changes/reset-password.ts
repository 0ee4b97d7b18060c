import { MESSAGES } from '#contracts/specified-texts';
import type { Parsed } from '#contracts/routes';
import { Account } from '#platform/entities/accounts';
import type { Platform } from '#platform/platform';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { markConfirmed } from '../sign-up/confirm-email.js';
import { keepOnly } from './granted-access.js';
import { refuseDemoAccount } from '../../accounts/own-account/own-account.js';
import { lockAccount } from '#core/accounts/identity/account';
import { refuseWeakReset, setPassword } from '../../accounts/identity/passwords.js';
import type { Proof } from '../../accounts/recovery/proof.js';
import { askAboutSchool } from '../sign-up/school-sign-up.js';
import { spendToken } from '../../accounts/recovery/spend-token.js';
import { takeOver } from './take-over.js';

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
  { token, password, confirmed, keep }: Parsed<'POST /auth/reset-password', 'body'>,
  { accountIds }: Proof,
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
    const passwordHash = await hashPassword(password);
    const account = await lockAccount(tx, accountId);
    if (account.unproven && !accountIds.includes(accountId)) {
      if (!confirmed) await askAboutSchool(tx, accountId);
      await keepOnly(tx, accountId, keep);
      await takeOver(tx, account);
    }
    // Whoever reads the mail is choosing the password.
    account.unproven = null;
    await markConfirmed(tx, account);
    await tx.em.flush();
    await setPassword(tx, accountId, passwordHash);
    return address;
  });
}
