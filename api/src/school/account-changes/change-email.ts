import { MESSAGES } from '#contracts/specified-texts';
import { Account, MailToken } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import type { Caller } from '../../http/caller.js';
import { followEmail } from '../families/follow-account.js';
import { linkWaitingParents } from '../families/settle-link.js';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem } from '../../http/problem.js';
import { dropLapsedSignUp } from '#core/school/sign-up/drop-sign-up';
import { refuseDemoAccount } from '../../accounts/own-account/own-account.js';
import { lockAccount } from '#core/accounts/identity/account';
import { type Proof, proves } from '../../accounts/recovery/proof.js';
import { refuseUnprovenHead } from '../sign-up/school-sign-up.js';
import { spendToken } from '../../accounts/recovery/spend-token.js';

/** A later request replaces an earlier one, whose link then stops working. */
export async function askEmailChange(
  tx: Tx,
  { accountId, email }: Caller,
  newEmail: string,
): Promise<void> {
  if (newEmail === email) throw fieldProblem('invalid-input', 'newEmail', MESSAGES.sameEmail);
  await dropLapsedSignUp(tx, newEmail);
  if ((await tx.em.count(Account, { email: newEmail })) > 0) {
    throw fieldProblem('email-taken', 'newEmail', MESSAGES.emailTaken);
  }
  await refuseDemoAccount(tx, accountId);
  await refuseUnprovenHead(tx, accountId);
  await tx.em.nativeUpdate(Account, accountId, { pendingEmail: newEmail });
  await queueMail(tx, [
    { address: newEmail, content: { type: 'change-email', accountId } },
    { address: email, content: { type: 'email-change-asked', newEmail } },
  ]);
}

export async function confirmEmailChange(tx: Tx, token: string, proof: Proof): Promise<string> {
  const { accountId, address } = await spendToken(
    tx,
    'change-email',
    token,
    MESSAGES.emailChangeInvalid,
  );
  const account = await lockAccount(tx, accountId);
  const old = { email: account.email, unproven: account.unproven };
  account.unproven = (await proves(proof, account)) ? null : (old.unproven ?? 'change');
  Object.assign(account, { email: address, pendingEmail: null });
  await explainConstraints(tx.em.flush(), {
    account_email_unique: fieldProblem('email-taken', 'token', MESSAGES.emailTakenSince),
  });
  await tx.em.nativeDelete(MailToken, { accountId, spentAt: null });
  await followEmail(tx, account, old);
  await linkWaitingParents(tx, { accountId });
  return address;
}
