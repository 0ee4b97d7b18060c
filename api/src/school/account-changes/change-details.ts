import type { Parsed } from '#contracts/routes';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { GuardianLink, Student } from '#platform/entities/roster';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { changeProfile, lockAccount } from '#core/accounts/identity/account';
import { followPhone, moveContacts } from '#core/school/families/follow-account';
import { dropLapsedSignUp } from '#core/school/sign-up/drop-sign-up';
import { beginEmailChange, finishEmailChange } from '../../accounts/identity/email.js';
import { refuseDemoAccount } from '../../accounts/own-account/own-account.js';
import { type Proof, proves } from '../../accounts/recovery/proof.js';
import { spendToken } from '../../accounts/recovery/spend-token.js';
import type { Caller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { tellOfLink } from '../families/link-status.js';
import { linkWaitingParents } from '../families/settle-link.js';
import { refuseUnprovenHead } from '../sign-up/unproven-head.js';

export async function editAccount(
  tx: Tx,
  { accountId }: Caller,
  details: Parsed<'PATCH /account', 'body'>,
): Promise<void> {
  const account = await lockAccount(tx, accountId);
  if (account.mobile && details.phone !== undefined && details.phone !== account.mobile) {
    const why = t('Your mobile is verified. Change or remove it under My Details.');
    throw fieldProblem('in-use', 'phone', why);
  }
  if (details.phone !== undefined) await followPhone(tx, account, details.phone);
  changeProfile(account, details);
}

export async function askEmailChange(tx: Tx, caller: Caller, email: string): Promise<void> {
  if (email === caller.email) throw fieldProblem('invalid-input', 'newEmail', MESSAGES.sameEmail);
  await dropLapsedSignUp(tx, email);
  if (await tx.em.count(Account, { email }))
    throw fieldProblem('email-taken', 'newEmail', MESSAGES.emailTaken);
  await refuseDemoAccount(tx, caller.accountId);
  await refuseUnprovenHead(tx, caller.accountId);
  await beginEmailChange(tx, caller, email);
}

/** A parent's contacts follow the change, and each school's office is told. Gives the new address. */
export async function confirmEmailChange(tx: Tx, token: string, proof: Proof): Promise<string> {
  const { accountId, address } = await spendToken(tx, 'change-email', token);
  const parent = await lockAccount(tx, accountId);
  const old = { email: parent.email, unproven: parent.unproven };
  await finishEmailChange(tx, parent, address, await proves(proof, parent));
  await moveContacts(tx, parent, old);
  const links = await tx.em.find(GuardianLink, { accountId, status: 'active' });
  for (const link of new Map(links.map((each) => [each.schoolId, each])).values()) {
    const { name } = await tx.em.findOneOrFail(Student, { id: link.studentId ?? '' });
    await tellOfLink(tx, { link, parent }, 'link-email-changed', 'office', name);
    announce(tx, link.schoolId, { stale: [{ key: 'roster' }] });
  }
  await linkWaitingParents(tx, { accountId });
  return address;
}
