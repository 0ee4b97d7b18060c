import type { AccountView } from '#contracts/accounts/own-account';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';
import type { Caller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import type { RateLimits } from '../../http/rate-limits.js';
import { refuseWrongPassword, setPassword } from '../identity/passwords.js';
import { isReauthenticated, requireReauthentication } from '../sign-in/reauthentication.js';
import { requireEveryRole } from '../roles/may-act-as.js';
import { readSignIn, storeProof } from '../sign-in/proofs.js';

export async function readAccount(sql: Sql, caller: Caller): Promise<AccountView> {
  const account = await sql.em.findOneOrFail(Account, caller.accountId);
  const { id, name, email = null, mobile = null } = account;
  const { userType } = caller;
  const { phone = null, state = null, city = null, language = null, pendingEmail = null } = account;
  return {
    ...{ id, name, email, mobile, userType, phone, state, city, language, pendingEmail },
    hasPassword: Boolean(account.passwordHash),
    role: caller.role,
    reauthenticated: await isReauthenticated(sql, caller),
  };
}

/** Wrong guesses are counted, as they are at sign-in. */
export function requirePassword(
  { em }: Sql,
  limits: RateLimits,
  { accountId }: Caller,
  password: string,
  field: string,
): Promise<void> {
  return limits.failures('sign-in', [accountId], async () =>
    refuseWrongPassword(await em.findOneOrFail(Account, accountId), password, field),
  );
}

/** Before a new way into the account is added: its password or, if it has none, a fresh code. */
export async function requireOwner(
  sql: Sql,
  limits: RateLimits,
  caller: Caller,
  password?: string,
): Promise<void> {
  const { passwordHash } = await sql.em.findOneOrFail(Account, caller.accountId);
  if (!passwordHash) return requireFreshCode(sql, caller);
  if (!password) throw fieldProblem('invalid-input', 'password', MESSAGES.enterPassword);
  await requirePassword(sql, limits, caller, password, 'password');
}

export async function requireFreshCode(sql: Sql, caller: Caller): Promise<void> {
  await requireReauthentication(sql, caller);
  await requireEveryRole(sql, await readSignIn(sql, caller));
}

/** Every other sign-in ends, and this one may take the roles that need a password. */
export async function setOwnPassword(tx: Tx, caller: Caller, hash: string): Promise<void> {
  await setPassword(tx, caller.accountId, hash, { keptSessionIds: [caller.sessionId] });
  await storeProof(tx, caller.sessionId, ['password']);
}

/** The demo's cards must go on working, whatever a visitor tries. */
export async function refuseDemoAccount(sql: Sql, accountId: string): Promise<void> {
  if ((await sql.em.count(Account, { id: accountId, isDemo: true })) === 0) return;
  throw new Problem(
    'forbidden',
    t('The demo accounts cannot be changed this way. Please sign up to try it.'),
  );
}
