import type { Parsed } from '#contracts/routes';
import type { Platform } from '#platform/platform';
import { hashPassword } from '#platform/secrets';
import { lockAccount, markProven } from '#core/accounts/identity/account';
import { refuseWeakReset, setPassword } from '../../accounts/identity/passwords.js';
import { refuseDemoAccount } from '../../accounts/own-account/own-account.js';
import type { Proof } from '../../accounts/recovery/proof.js';
import { spendToken } from '../../accounts/recovery/spend-token.js';
import { markConfirmed } from '../sign-up/confirm-email.js';
import { askAboutSchool } from '../sign-up/unproven-head.js';
import { dropDoubtedPhone } from './doubted-phone.js';
import { keepOnly } from './granted-access.js';
import { takeOver } from './take-over.js';

/** Gives the account's address. */
export async function resetPassword(
  { db, config }: Platform,
  { token, password, confirmed, keep, keepPhone }: Parsed<'POST /auth/reset-password', 'body'>,
  { accountIds }: Proof,
): Promise<string> {
  refuseWeakReset(config, password);
  return db.transaction(async (tx) => {
    const { accountId, address } = await spendToken(tx, 'reset-password', token);
    await refuseDemoAccount(tx, accountId);
    const passwordHash = await hashPassword(password);
    const account = await lockAccount(tx, accountId);
    const isTakenOver = account.unproven && !accountIds.includes(accountId);
    const removedPhone = isTakenOver ? undefined : await dropDoubtedPhone(tx, account, keepPhone);
    if (isTakenOver) {
      if (!confirmed) await askAboutSchool(tx, accountId);
      await keepOnly(tx, accountId, keep);
      await takeOver(tx, account);
    }
    markProven(account);
    await markConfirmed(tx, account);
    await tx.em.flush();
    await setPassword(tx, accountId, passwordHash, { removedPhone });
    return address;
  });
}
