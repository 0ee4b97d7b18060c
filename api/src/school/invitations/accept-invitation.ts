import type { Parsed } from '#contracts/routes';
import { newcomer } from '#contracts/school/staff';
import { MESSAGES } from '#contracts/specified-texts';
import { Account } from '#platform/entities/accounts';
import { SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import {
  changeProfile,
  createAccount,
  lockAccount,
  markProven,
  rememberSchool,
} from '#core/accounts/identity/account';
import { dropSignUp } from '#core/school/sign-up/drop-sign-up';
import { setBusesOf } from '#core/school/buses/save-crew';
import { joinStaff } from '#core/school/staff/join-staff';
import { refuseCommonPassword, setPassword } from '../../accounts/identity/passwords.js';
import { type Proof, proves } from '../../accounts/recovery/proof.js';
import { fieldProblem } from '../../http/problem.js';
import { validate } from '../../http/validate.js';
import { takeOver } from '../account-changes/take-over.js';
import { linkWaitingParents } from '../families/settle-link.js';
import { findInvitation, invalidInvitation, spendInvitation } from './invitation.js';
import { invitedAccount } from './invited-account.js';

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
  const remaining = await tx.em.find(SchoolClass, { id: classIds, schoolId });
  await joinStaff(
    tx,
    { accountId, schoolId, role },
    remaining.map((each) => each.id),
  );
  await setBusesOf(tx, schoolId, accountId, busIds);
  await rememberSchool(tx, accountId, schoolId);
  announce(tx, schoolId, { stale: [{ key: 'school' }] });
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
  // Whoever held the account before may have been a stranger to this address.
  if (former.unproven) await takeOver(tx, former);
  changeProfile(former, { name });
  await em.flush();
  await setPassword(tx, former.id, passwordHash);
  return former.id;
}
