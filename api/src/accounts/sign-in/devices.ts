import type { Device } from '#contracts/accounts/own-account';
import type { Page, PageQuery } from '#contracts/fields';
import { Session } from '#platform/entities/accounts';
import type { Sql } from '#platform/sql';
import { forgetDevices } from '#core/accounts/identity/mobile';
import { REFRESH_LIFE_SECONDS } from '#core/accounts/sign-in/end-sign-ins';
import type { Caller } from '../../http/caller.js';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';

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
  await forgetDevices(sql, accountId);
}
