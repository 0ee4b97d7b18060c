import { sign, unsign } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { MESSAGES } from '#contracts/specified-texts';
import type { Config } from '#platform/config';
import type { Account } from '#platform/entities/accounts';
import type { Platform } from '#platform/platform';
import { hashToken, verifyPassword } from '#platform/secrets';
import { fieldProblem } from '../../http/problem.js';
import { readCookie, writeCookie } from '../sign-in/cookies.js';

const SIGN_UP_LIFE_SECONDS = 7 * 86_400;

/**
 * Anyone can type another person's address, and that person may open the mail. This is how its
 * reader shows that the account is theirs too.
 */
export interface Proof {
  /** The accounts that this browser signed up, or is signed in to. */
  accountIds: string[];
  password?: string;
}

export function rememberSignUp(config: Config, reply: FastifyReply, accountId: string): void {
  writeCookie(config, reply, 'signup', sign(accountId, secretOf(config)), SIGN_UP_LIFE_SECONDS);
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
  if (await verifyPassword(account.passwordHash, password)) return true;
  throw fieldProblem('incorrect-password', 'password', MESSAGES.incorrectPassword);
}

function secretOf({ jwtSecret }: Config): string {
  return `sign-up ${jwtSecret}`;
}
