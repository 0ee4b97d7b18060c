import type { Page, PageQuery } from '#contracts/fields';
import { MESSAGES } from '#contracts/messages';
import type { AccountView, Device } from '#contracts/own-account';
import { t } from '#domain/language';
import { Account, Session } from '#platform/entities/accounts';
import { Delivery } from '#platform/entities/messages';
import { announce } from '#platform/outbox';
import { verifyPassword } from '#platform/secrets';
import type { Sql, Tx } from '#platform/sql';
import { schoolsOf } from '../access/access.policy.js';
import type { Caller } from '../access/caller.js';
import { latestFirst, mapPage, readPage } from '../http/paging.js';
import { fieldProblem, notFound, Problem } from '../http/problem.js';
import { isReauthenticated, requireReauthentication } from './reauthentication.js';
import { REFRESH_LIFE_SECONDS } from './sessions.js';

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
  type Row = Pick<Device, 'id' | 'userAgent'> & { createdAt: Date; refreshedAt: Date };
  const page = await readPage<Row>(sql, query, {
    select: 'id, user_agent, created_at, refreshed_at',
    from: 'session',
    where: 'account_id = $1 and refreshed_at > $2',
    key: [latestFirst('refreshed_at'), 'id'],
    values: [caller.accountId, new Date(sql.now.getTime() - REFRESH_LIFE_SECONDS * 1000)],
  });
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

/** Contacts and marks are the school's records and stay, so a missing child still reaches the family. */
export async function deleteAccount(tx: Tx, caller: Caller): Promise<void> {
  await refuseDemoAccount(tx, caller.accountId);
  await requireReauthentication(tx, caller);
  await tx.em.nativeDelete(Delivery, { address: caller.email, schoolId: null });
  await tx.em.nativeDelete(Account, caller.accountId);
  for (const schoolId of schoolsOf(caller)) {
    announce(tx, schoolId, { stale: [{ key: 'links', accountId: caller.accountId }] });
  }
}
