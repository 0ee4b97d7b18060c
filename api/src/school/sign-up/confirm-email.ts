import { MESSAGES } from '#contracts/specified-texts';
import { Account } from '#platform/entities/accounts';
import { GuardianLink } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { linkWaitingParents, settleLink } from '../families/settle-link.js';
import { welcomeSchool } from './welcome-school.js';
import { lockAccount } from '#core/accounts/identity/account';
import { type Proof, proves } from '../../accounts/recovery/proof.js';
import { spendToken } from '../../accounts/recovery/spend-token.js';

export function mailConfirmation(
  tx: Tx,
  { id, email }: Pick<Account, 'id' | 'email'>,
): Promise<void> {
  return queueMail(tx, [{ address: email, content: { type: 'confirm-email', accountId: id } }]);
}

/** Also to an address that is confirmed and unproven, whose owner can then give the password. */
export async function resendConfirmation(tx: Tx, email: string): Promise<void> {
  const account = await tx.em.findOne(Account, { email, unproven: { $ne: null } });
  if (account) await mailConfirmation(tx, account);
}

export async function confirmEmail(tx: Tx, token: string, proof: Proof): Promise<void> {
  const { accountId } = await spendToken(tx, 'confirm-email', token, MESSAGES.tokenExpired);
  const account = await lockAccount(tx, accountId);
  if (await proves(proof, account)) account.unproven = null;
  await markConfirmed(tx, account);
}

/** The first confirmation of the address is what lets a sign-up take effect. */
export async function markConfirmed(tx: Tx, account: Account): Promise<void> {
  const accountId = account.id;
  if (account.emailConfirmedAt) return linkWaitingParents(tx, { accountId });
  account.emailConfirmedAt = tx.now;
  if (account.userType === 'school') await welcomeSchool(tx, account);
  for (const link of await tx.em.find(GuardianLink, { accountId, status: 'pending' })) {
    await settleLink(tx, { link, parent: account });
  }
}
