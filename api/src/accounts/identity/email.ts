import { MESSAGES } from '#contracts/specified-texts';
import { Account } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { dropUnspentTokens } from '#core/messages/tokens/spend-token';
import type { Caller } from '../../http/caller.js';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem } from '../../http/problem.js';

/** A later request replaces an earlier one, whose link then stops working. */
export async function beginEmailChange(tx: Tx, caller: Caller, newEmail: string): Promise<void> {
  const { accountId, email } = caller;
  await tx.em.nativeUpdate(Account, accountId, { pendingEmail: newEmail });
  await queueMail(tx, [{ address: newEmail, content: { type: 'change-email', accountId } }]);
  if (email)
    await queueMail(tx, [{ address: email, content: { type: 'email-change-asked', newEmail } }]);
}

export async function cancelEmailChange(tx: Tx, accountId: string): Promise<void> {
  await tx.em.nativeUpdate(Account, accountId, { pendingEmail: null });
  await dropUnspentTokens(tx, accountId, 'change-email');
}

export async function finishEmailChange(
  tx: Tx,
  account: Account,
  email: string,
  isProven: boolean,
): Promise<void> {
  const unproven = isProven ? null : (account.unproven ?? 'change');
  Object.assign(account, { email, pendingEmail: null, unproven });
  await explainConstraints(tx.em.flush(), {
    account_email_unique: fieldProblem('email-taken', 'token', MESSAGES.emailTakenSince),
  });
  await dropUnspentTokens(tx, account.id);
}
