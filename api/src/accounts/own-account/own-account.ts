import type { AccountView } from '#contracts/accounts/own-account';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { removeAccount } from '#core/accounts/identity/remove-account';
import { schoolsOf } from '../../http/access.policy.js';
import type { Caller } from '../../http/caller.js';
import { Problem } from '../../http/problem.js';
import type { RateLimits } from '../../http/rate-limits.js';
import { refuseWrongPassword } from '../identity/passwords.js';
import { isReauthenticated, requireReauthentication } from '../sign-in/reauthentication.js';

export async function readAccount(sql: Sql, caller: Caller): Promise<AccountView> {
  const account = await sql.em.findOneOrFail(Account, caller.accountId);
  const { id, name, email } = account;
  const { userType } = caller;
  const { phone = null, state = null, city = null, language = null, pendingEmail = null } = account;
  return {
    ...{ id, name, email, userType, phone, state, city, language, pendingEmail },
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

/** The demo's cards must go on working, whatever a visitor tries. */
export async function refuseDemoAccount(sql: Sql, accountId: string): Promise<void> {
  if ((await sql.em.count(Account, { id: accountId, isDemo: true })) === 0) return;
  throw new Problem(
    'forbidden',
    t('The demo accounts cannot be changed this way. Please sign up to try it.'),
  );
}

export async function deleteAccount(tx: Tx, caller: Caller): Promise<void> {
  await refuseDemoAccount(tx, caller.accountId);
  await requireReauthentication(tx, caller);
  await removeAccount(tx, caller.accountId);
  for (const schoolId of schoolsOf(caller)) {
    announce(tx, schoolId, { stale: [{ key: 'links', accountId: caller.accountId }] });
  }
}
