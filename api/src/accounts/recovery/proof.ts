import { sign, unsign } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '#platform/config';
import type { Account } from '#platform/entities/accounts';
import type { Platform } from '#platform/platform';
import { hashToken } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { hashOfTyped } from '#core/messages/tokens/spend-token';
import type { RateLimits } from '../../http/rate-limits.js';
import { refuseWrongPassword } from '../identity/passwords.js';
import { readCookie, writeCookie } from '../sign-in/cookies.js';

/**
 * Anyone can sign up with another person's address, and that person may open the mailed link. So a
 * link proves the account is its reader's only with the password, or in a browser that made it.
 */
export interface Proof {
  /** The accounts that this browser signed up, or is signed in to. */
  accountIds: string[];
  password?: string;
}

export function rememberSignUp(config: Config, reply: FastifyReply, accountId: string): void {
  writeCookie(config, reply, 'signup', sign(accountId, secretOf(config)));
}

export async function readProof(
  { db, config }: Platform,
  request: FastifyRequest,
  password?: string,
): Promise<Proof> {
  const signedUp = unsign(readCookie(config, request, 'signup') ?? '', secretOf(config));
  const signedIn = await db.query(
    `select account_id from refresh_token join session on session.id = session_id
     where hash = $1 and expires_at > $2 and spent_at is null`,
    [hashToken(readCookie(config, request, 'refresh') ?? ''), db.now],
  );
  const accountIds = signedIn.map(({ accountId }) => accountId);
  return { accountIds: signedUp.valid ? [...accountIds, signedUp.value] : accountIds, password };
}

/** Throws for a wrong password, so that a slip of the finger does not spend the link. */
export async function proves({ accountIds, password }: Proof, account: Account): Promise<boolean> {
  if (!password) return accountIds.includes(account.id);
  await refuseWrongPassword(account, password, 'password');
  return true;
}

/** Spends a token in a transaction. A wrong password leaves it unspent, so guesses are counted. */
export async function spendWithProof<Result>(
  platform: Platform,
  limits: RateLimits,
  request: FastifyRequest,
  { token, password }: { token: string; password?: string },
  spend: (tx: Tx, token: string, proof: Proof) => Promise<Result>,
): Promise<Result> {
  const proof = await readProof(platform, request, password);
  const attempt = () => platform.db.transaction((tx) => spend(tx, token, proof));
  return password ? limits.failures('sign-in', [hashOfTyped(token)], attempt) : attempt();
}

function secretOf({ jwtSecret }: Config): string {
  return `sign-up ${jwtSecret}`;
}
