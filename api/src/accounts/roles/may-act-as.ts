import type { Membership } from '#contracts/accounts/memberships';
import { t } from '#domain/language';
import type { Sql } from '#platform/sql';
import { Problem } from '../../http/problem.js';

/** Whose a sign-in is, and what the person gave to get it. */
export interface SignIn {
  accountId: string;
  provedBy: string[];
}

/**
 * Whether a sign-in may take one of its account's roles, or else why not. It is asked for every
 * access token: at sign-in, at a switch and at a refresh.
 */
export function mayActAs(
  _sql: Sql,
  { provedBy }: SignIn,
  _role: Membership,
): Promise<true | Problem> {
  return Promise.resolve(
    provedBy.includes('password') ||
      new Problem('forbidden', t('Your account is not allowed to do this')),
  );
}
