import type { Parsed } from '#contracts/routes';
import { newcomer } from '#contracts/school/staff';
import { MESSAGES } from '#contracts/specified-texts';
import { Account } from '#platform/entities/accounts';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import {
  changeProfile,
  createAccount,
  lockAccount,
  markProven,
} from '#core/accounts/identity/account';
import { dropSignUp } from '#core/school/sign-up/drop-sign-up';
import { refuseCommonPassword, setPassword } from '../../accounts/identity/passwords.js';
import { type Proof, proves } from '../../accounts/recovery/proof.js';
import { fieldProblem } from '../../http/problem.js';
import { validate } from '../../http/validate.js';
import { dropDoubtedPhone } from '../account-changes/doubted-phone.js';
import { takeOver } from '../account-changes/take-over.js';
import { linkWaitingParents } from '../families/settle-link.js';
import { findInvitation, invalidInvitation, spendInvitation } from './invitation.js';
import { invitedAccount } from './invited-account.js';
import { takeUpInvitation } from './take-up-invitation.js';

type Body = Parsed<'POST /auth/accept-invitation', 'body'>;

/** The link came by mail, so the address needs no other confirmation. */
export async function acceptInvitation(
  tx: Tx,
  body: Body,
  proof: Proof,
): Promise<{ email: string; schoolId: string }> {
  const { id, schoolId, role, email, classIds, busIds } = await findInvitation(tx, body.token);
  if (!role || !email || !(await spendInvitation(tx, id))) throw invalidInvitation();

  const invited = await invitedAccount(tx, schoolId, email);
  const accountId = invited?.hasRoles
    ? await proveOwner(tx, invited.account.id, proof)
    : await startAfresh(tx, email, body, invited?.account);
  await takeUpInvitation(tx, { accountId, schoolId, role }, { classIds, busIds });
  return { email, schoolId };
}

/**
 * An account that is in use keeps its name, password and sign-ins. The link alone does not show whose
 * it is: it may have been forwarded, and the account may have been made by a stranger to the address.
 */
async function proveOwner(tx: Tx, accountId: string, proof: Proof): Promise<string> {
  const account = await lockAccount(tx, accountId);
  if (!(await proves(proof, account)))
    throw fieldProblem('invalid-input', 'password', MESSAGES.enterPassword);
  if (!account.unproven) return accountId;
  markProven(account);
  await tx.em.flush();
  await linkWaitingParents(tx, { accountId });
  return accountId;
}

/** For a new account, or one that has no role left, whose password may be long forgotten. */
async function startAfresh(tx: Tx, email: string, body: Body, former?: Account): Promise<string> {
  const { em, now } = tx;
  const { name, password } = validate(newcomer, body, 'body');
  refuseCommonPassword(password);
  const passwordHash = await hashPassword(password);
  if (!former) {
    const signUp = await em.findOne(Account, { email, emailConfirmedAt: null });
    if (signUp) await dropSignUp(tx, signUp.id);
    return createAccount(tx, {
      userType: 'school',
      email,
      name,
      passwordHash,
      emailConfirmedAt: now,
    });
  }
  const removedPhone = former.unproven ? undefined : await dropDoubtedPhone(tx, former);
  // Whoever held the account before may have been a stranger to this address.
  if (former.unproven) await takeOver(tx, former);
  changeProfile(former, { name });
  await em.flush();
  await setPassword(tx, former.id, passwordHash, { removedPhone });
  return former.id;
}
