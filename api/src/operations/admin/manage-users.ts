import { LockMode } from '@mikro-orm/postgresql';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { Staff } from '#platform/entities/schools';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { createAccount, setSuspension } from '#core/accounts/identity/account';
import { deleteAccounts } from '#core/accounts/identity/remove-account';
import { forgetDevices } from '#core/accounts/identity/mobile';
import { endSignIns } from '#core/accounts/sign-in/end-sign-ins';
import type { Caller } from '../../http/caller.js';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { audit } from './audit.js';
import { removeSchool } from './remove-school.js';

/** Only the command line calls this: no route makes an admin. */
export async function createAdmin(tx: Tx, email: string, password: string): Promise<void> {
  const insert = createAccount(tx, {
    userType: 'admin',
    name: 'Admin',
    email,
    passwordHash: await hashPassword(password),
    emailConfirmedAt: tx.now,
  });
  await explainConstraints(insert, {
    account_email_unique: fieldProblem('email-taken', 'email', MESSAGES.emailTaken),
  });
  await audit(tx, { email: 'command line' }, 'Created an admin', email);
}

export async function setSuspended(
  tx: Tx,
  admin: Caller,
  id: string,
  suspended: boolean,
): Promise<void> {
  if (id === admin.accountId)
    throw new Problem('forbidden', t('You cannot suspend your own account'));
  const account = await findAccount(tx, id);
  await setSuspension(tx, account, suspended);
  await audit(
    tx,
    admin,
    suspended ? 'Suspended an account' : 'Lifted a suspension',
    addressOf(account),
  );
}

export async function endAccess(tx: Tx, admin: Caller, id: string): Promise<void> {
  const account = await findAccount(tx, id);
  await endSignIns(tx, [id]);
  await forgetDevices(tx, id);
  await audit(tx, admin, 'Signed an account out everywhere', addressOf(account));
}

export async function removeSignUp(tx: Tx, admin: Caller, id: string): Promise<void> {
  const account = await findAccount(tx, id);
  if (account.emailConfirmedAt)
    throw new Problem('in-use', t('This account has confirmed its email. Suspend it instead.'));
  const head = await tx.em.findOne(Staff, { accountId: id, role: 'head' });
  if (head) return removeSchool(tx, admin, head.schoolId);
  await deleteAccounts(tx, [id]);
  await audit(tx, admin, 'Removed a sign-up', addressOf(account));
}

function addressOf({ email, mobile, name }: Account): string {
  return email ?? mobile ?? name;
}

async function findAccount({ em }: Tx, id: string): Promise<Account> {
  const account = await em.findOne(Account, id, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!account) throw notFound('User');
  return account;
}
