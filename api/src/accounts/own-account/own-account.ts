import type { Page, PageQuery } from '#contracts/fields';
import { MESSAGES } from '#contracts/specified-texts';
import type { AccountView, Device } from '#contracts/accounts/own-account';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { Account, Session } from '#platform/entities/accounts';
import { announce } from '#platform/outbox/enqueue';
import { verifyPassword } from '#platform/secrets';
import type { Sql, Tx } from '#platform/sql';
import { schoolsOf } from '../../http/access.policy.js';
import type { Caller } from '../../http/caller.js';
import { followPhone } from '#core/school/families/follow-account';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { lockAccount } from '#core/accounts/identity/account';
import { removeAccount } from '#core/accounts/identity/remove-account';
import { isReauthenticated, requireReauthentication } from '../sign-in/reauthentication.js';
import { REFRESH_LIFE_SECONDS } from '#core/accounts/sign-in/end-sign-ins';

export async function readAccount(sql: Sql, caller: Caller): Promise<AccountView> {
  const account = await sql.em.findOneOrFail(Account, caller.accountId);
  const {
    id,
    name,
    email,
    userType,
    phone = null,
    state = null,
    city = null,
    pendingEmail = null,
  } = account;
  return {
    ...{ id, name, email, userType, phone, state, city, pendingEmail },
    role: caller.role,
    language: account.language ?? null,
    reauthenticated: await isReauthenticated(sql, caller),
  };
}

export async function editAccount(
  tx: Tx,
  { accountId }: Caller,
  details: Parsed<'PATCH /account', 'body'>,
): Promise<void> {
  const account = await lockAccount(tx, accountId);
  if (details.phone !== undefined) await followPhone(tx, account, details.phone);
  Object.assign(account, details);
}

export async function requirePassword(
  sql: Sql,
  caller: Caller,
  password: string,
  field: string,
): Promise<void> {
  const { passwordHash } = await sql.em.findOneOrFail(Account, caller.accountId);
  if (await verifyPassword(passwordHash, password)) return;
  throw fieldProblem('incorrect-password', field, MESSAGES.incorrectPassword);
}

/** The demo's cards must go on working, whatever a visitor tries. */
export async function refuseDemoAccount(sql: Sql, accountId: string): Promise<void> {
  if ((await sql.em.count(Account, { id: accountId, isDemo: true })) === 0) return;
  throw new Problem(
    'forbidden',
    t('The demo accounts cannot be changed this way. Please sign up to try it.'),
  );
}

export async function listDevices(
  sql: Sql,
  caller: Caller,
  query: PageQuery,
): Promise<Page<Device>> {
  const page = await readPage(
    sql,
    query,
    `select id, user_agent, created_at, refreshed_at,
       jsonb_build_array(${latestFirst('refreshed_at')}, id) as sort_key
     from session
     where account_id = $1 and refreshed_at > $2`,
    [caller.accountId, new Date(sql.now.getTime() - REFRESH_LIFE_SECONDS * 1000)],
  );
  return mapPage(page, ({ id, userAgent, createdAt, refreshedAt }) => ({
    id,
    userAgent,
    signedInAt: createdAt.toISOString(),
    lastUsedAt: refreshedAt.toISOString(),
    current: id === caller.sessionId,
  }));
}

export async function signOutDevice(sql: Sql, { accountId }: Caller, id: string): Promise<void> {
  if ((await sql.em.nativeDelete(Session, { id, accountId })) === 0) throw notFound('Device');
}

export async function deleteAccount(tx: Tx, caller: Caller): Promise<void> {
  await refuseDemoAccount(tx, caller.accountId);
  await requireReauthentication(tx, caller);
  await removeAccount(tx, caller.accountId);
  for (const schoolId of schoolsOf(caller)) {
    announce(tx, schoolId, { stale: [{ key: 'links', accountId: caller.accountId }] });
  }
}
