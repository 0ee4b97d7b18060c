import { MESSAGES } from '#contracts/messages';
import { Account } from '#platform/entities/accounts';
import { GuardianLink } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/queue-mail';
import { settleLink } from '../families/settle-link.js';
import { welcomeSchool } from '../school/welcome-school.js';
import { spendToken } from './spend-token.js';

export function mailConfirmation(
  tx: Tx,
  { id, email }: Pick<Account, 'id' | 'email'>,
): Promise<void> {
  return queueMail(tx, [{ address: email, content: { type: 'confirm-email', accountId: id } }]);
}

export async function resendConfirmation(tx: Tx, email: string): Promise<void> {
  const account = await tx.em.findOne(Account, { email, emailConfirmedAt: null });
  if (account) await mailConfirmation(tx, account);
}

export async function confirmEmail(tx: Tx, token: string): Promise<void> {
  const { accountId } = await spendToken(tx, 'confirm-email', token, MESSAGES.tokenExpired);
  await markConfirmed(tx, accountId);
}

/** The first proof that the address is theirs is what lets a sign-up take effect. */
export async function markConfirmed(tx: Tx, id: string): Promise<void> {
  const { em } = tx;
  if (
    !(await em.nativeUpdate(Account, { id, emailConfirmedAt: null }, { emailConfirmedAt: tx.now }))
  )
    return;
  const account = await em.findOneOrFail(Account, id);
  if (account.userType === 'school') await welcomeSchool(tx, account);
  for (const link of await em.find(GuardianLink, { accountId: id, status: 'pending' })) {
    await settleLink(tx, { link, parent: account });
  }
}
