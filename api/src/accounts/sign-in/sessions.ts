import { createHmac, randomUUID } from 'node:crypto';
import { LockMode } from '@mikro-orm/postgresql';
import type { WantedRole } from '#contracts/accounts/memberships';
import { MESSAGES } from '#contracts/specified-texts';
import { Account, RefreshToken, Session } from '#platform/entities/accounts';
import type { Platform } from '#platform/platform';
import { hashPassword, hashToken, newToken, verifyPassword } from '#platform/secrets';
import type { Sql, Tx } from '#platform/sql';
import { REFRESH_LIFE_SECONDS } from '#core/accounts/sign-in/end-sign-ins';
import { Problem } from '../../http/problem.js';
import type { Acting } from '../access/access-tokens.js';
import { chooseRole } from '../roles/choose-role.js';
import { rolesOf } from '../roles/memberships.js';

/** Two tabs that wake together both hold the old cookie. */
const GRACE_MS = 10_000;

interface Grant {
  sessionId: string;
  refreshToken: string;
}

export async function startSession(
  tx: Tx,
  account: Account,
  wanted: WantedRole,
  provedBy: string[],
  userAgent: string | undefined,
): Promise<Grant & Acting> {
  if (!account.emailConfirmedAt)
    throw new Problem('email-not-confirmed', MESSAGES.emailNotConfirmed);
  if (account.suspendedAt) throw new Problem('suspended', MESSAGES.suspended);
  const signIn = { accountId: account.id, provedBy };
  const { schoolId } = await chooseRole(tx, signIn, await rolesOf(tx, account.id), wanted);
  // A reset may have finished while the old password was being checked.
  const { passwordHash = null } = account;
  const lockMode = LockMode.PESSIMISTIC_READ;
  if (!(await tx.em.findOne(Account, { id: account.id, passwordHash }, { lockMode }))) {
    throw new Problem('invalid-credentials', MESSAGES.invalidCredentials);
  }
  const id = randomUUID();
  await tx.em.insert(Session, {
    id,
    ...signIn,
    actingSchoolId: schoolId,
    userAgent: userAgent?.slice(0, 300),
    createdAt: tx.now,
    refreshedAt: tx.now,
  });
  return { ...(await grant(tx, id)), schoolId };
}

/** The same for each try of one renewal, and not to be worked out without the server's secret. */
export function successorOf(token: string, renewalKey: string, secret: string): string {
  return createHmac('sha256', `renewal ${secret}`).update(`${token} ${renewalKey}`).digest('hex');
}

/**
 * A spent token that comes back after the grace period was copied, so it ends the sign-in. The
 * exception is a retry whose `successor` has never been used: the browser lost the first reply.
 */
export async function rotateRefreshToken(
  tx: Tx,
  token: string,
  successor?: string,
): Promise<Grant | null> {
  const { em, now } = tx;
  const stored = await em.findOne(RefreshToken, {
    hash: hashToken(token),
    expiresAt: { $gt: now },
  });
  const session =
    stored &&
    (await em.findOne(Session, stored.sessionId, { lockMode: LockMode.PESSIMISTIC_WRITE }));
  if (!stored || !session) return null;
  const given = successor ? await em.findOne(RefreshToken, hashToken(successor)) : null;
  if (successor && given && !given.spentAt) {
    return { sessionId: session.id, refreshToken: successor };
  }
  const { spentAt } = given ?? stored;
  if (spentAt && now.getTime() - spentAt.getTime() > GRACE_MS) {
    await em.nativeDelete(Session, session.id);
    return null;
  }
  stored.spentAt ??= now;
  session.refreshedAt = now;
  await em.nativeDelete(RefreshToken, { sessionId: session.id, expiresAt: { $lte: now } });
  return grant(tx, session.id, given ? undefined : successor);
}

export async function endSession(sql: Sql, sessionId?: string, refreshToken = ''): Promise<void> {
  await sql.query(
    'delete from session where id in ($1, (select session_id from refresh_token where hash = $2))',
    [sessionId, hashToken(refreshToken)],
  );
}

async function grant(tx: Tx, sessionId: string, token = newToken().token): Promise<Grant> {
  const expiresAt = new Date(tx.now.getTime() + REFRESH_LIFE_SECONDS * 1000);
  await tx.em.insert(RefreshToken, { hash: hashToken(token), sessionId, expiresAt });
  return { sessionId, refreshToken: token };
}

export async function checkPassword(
  { db, config }: Platform,
  email: string,
  password: string,
): Promise<Account> {
  // The demo's passwords are public, so its accounts must not outlast demo mode.
  const account = await db.em.findOne(
    Account,
    config.demoMode ? { email } : { email, isDemo: false },
  );
  if (account?.passwordHash && (await verifyPassword(account.passwordHash, password)))
    return account;
  // An unknown address takes as long as a wrong password.
  if (!account?.passwordHash) await hashPassword(password);
  throw new Problem('invalid-credentials', MESSAGES.invalidCredentials);
}
