import { MESSAGES } from '#contracts/specified-texts';
import { Account } from '#platform/entities/accounts';
import type { Sql } from '#platform/sql';
import { rolesOf } from '../../accounts/roles/memberships.js';
import { fieldProblem } from '../../http/problem.js';

interface Invited {
  account: Account;
  /** False for someone who has left the only school that they were at. */
  hasRoles: boolean;
}

/**
 * The account that would gain the role. A sign-up that was never confirmed does not count, since
 * anyone may have made it. Throws for one that cannot: an admin's, the demo's, or a colleague's.
 */
export async function invitedAccount(
  sql: Sql,
  schoolId: string,
  email: string,
): Promise<Invited | undefined> {
  const account = await sql.em.findOne(Account, {
    email,
    $or: [{ emailConfirmedAt: { $ne: null } }, { suspendedAt: { $ne: null } }],
  });
  if (!account) return undefined;
  const roles = await rolesOf(sql, account.id);
  const isApart = account.userType === 'admin' || account.isDemo || !account.emailConfirmedAt;
  if (isApart || roles.some((role) => role.schoolId === schoolId))
    throw fieldProblem('email-taken', 'email', MESSAGES.emailTaken);
  return { account, hasRoles: roles.length > 0 };
}
