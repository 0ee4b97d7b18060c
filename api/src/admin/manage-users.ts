import { randomUUID } from 'node:crypto';
import { MESSAGES } from '#contracts/messages';
import { t } from '#domain/language';
import { Account, Session } from '#platform/entities/accounts';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import type { Caller } from '../access/caller.js';
import { explainConstraints } from '../http/constraints.js';
import { fieldProblem, notFound, Problem } from '../http/problem.js';
import { audit } from './audit.js';

/** Only the command line calls this: no route makes an admin. */
export async function createAdmin(tx: Tx, email: string, password: string): Promise<void> {
  const insert = tx.em.insert(Account, {
    id: randomUUID(),
    userType: 'admin',
    name: 'Admin',
    email,
    passwordHash: await hashPassword(password),
    isDemo: false,
    emailConfirmedAt: tx.now,
    createdAt: tx.now,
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
  account.suspendedAt = suspended ? tx.now : null;
  if (suspended) await tx.em.nativeDelete(Session, { accountId: id });
  await audit(tx, admin, suspended ? 'Suspended an account' : 'Lifted a suspension', account.email);
}

export async function endAccess(tx: Tx, admin: Caller, id: string): Promise<void> {
  const { email } = await findAccount(tx, id);
  await tx.em.nativeDelete(Session, { accountId: id });
  await audit(tx, admin, 'Signed an account out everywhere', email);
}

async function findAccount({ em }: Tx, id: string): Promise<Account> {
  const account = await em.findOne(Account, id);
  if (!account) throw notFound('User');
  return account;
}
