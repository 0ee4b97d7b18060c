import { t } from '#domain/language';
import { Session } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import type { Caller } from '../../http/caller.js';
import { Problem } from '../../http/problem.js';
import { spendToken } from '../recovery/spend-token.js';

const HOLDS_MS = 10 * 60_000;

export function askReauthentication(tx: Tx, caller: Caller, address: string): Promise<void> {
  const { accountId, sessionId } = caller;
  return queueMail(tx, [{ address, content: { type: 'reauthenticate', accountId, sessionId } }]);
}

/** The link counts for the sign-in that asked for it, on whichever device it is opened. */
export async function confirmReauthentication(tx: Tx, token: string): Promise<void> {
  const { sessionId } = await spendToken(tx, 'reauthenticate', token);
  await markReauthenticated(tx, sessionId);
}

export async function markReauthenticated(tx: Tx, sessionId: string | null): Promise<void> {
  await tx.em.nativeUpdate(Session, { id: sessionId }, { reauthenticatedAt: tx.now });
}

export async function isReauthenticated(sql: Sql, { sessionId }: Caller): Promise<boolean> {
  const since = new Date(sql.now.getTime() - HOLDS_MS);
  return (await sql.em.count(Session, { id: sessionId, reauthenticatedAt: { $gt: since } })) > 0;
}

export async function requireReauthentication(sql: Sql, caller: Caller): Promise<void> {
  if (await isReauthenticated(sql, caller)) return;
  throw new Problem(
    'reauthentication-required',
    caller.email
      ? t('Please confirm that it is you first, with a link by mail')
      : t('Please confirm that it is you first, with a code to your mobile'),
  );
}
