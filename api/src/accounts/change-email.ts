import { MESSAGES } from '#contracts/messages';
import { Account, MailToken } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/queue-mail';
import type { Caller } from '../access/caller.js';
import { explainConstraints } from '../http/constraints.js';
import { fieldProblem } from '../http/problem.js';
import { refuseDemoAccount } from './own-account.js';
import { spendToken } from './spend-token.js';

/** A later request replaces an earlier one, whose link then stops working. */
export async function askEmailChange(
  tx: Tx,
  { accountId, email }: Caller,
  newEmail: string,
): Promise<void> {
  if (newEmail === email) throw fieldProblem('invalid-input', 'newEmail', MESSAGES.sameEmail);
  if ((await tx.em.count(Account, { email: newEmail })) > 0) {
    throw fieldProblem('email-taken', 'newEmail', MESSAGES.emailTaken);
  }
  await refuseDemoAccount(tx, accountId);
  await tx.em.nativeUpdate(Account, accountId, { pendingEmail: newEmail });
  await queueMail(tx, [
    { address: newEmail, content: { type: 'change-email', accountId } },
    { address: email, content: { type: 'email-change-asked', newEmail } },
  ]);
}

export async function confirmEmailChange(tx: Tx, token: string): Promise<string> {
  const { accountId, address } = await spendToken(
    tx,
    'change-email',
    token,
    MESSAGES.emailChangeInvalid,
  );
  await explainConstraints(
    tx.em.nativeUpdate(Account, accountId, { email: address, pendingEmail: null }),
    {
      account_email_unique: fieldProblem('email-taken', 'token', MESSAGES.emailTakenSince),
    },
  );
  await tx.em.nativeDelete(MailToken, { accountId });
  return address;
}
