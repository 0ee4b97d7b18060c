import type { Membership, WantedRole } from '#contracts/accounts/memberships';
import { wrongUserType } from '#contracts/specified-texts';
import { t } from '#domain/language';
import type { Sql } from '#platform/sql';
import { notFound, Problem } from '../../http/problem.js';
import { mayActAs, type SignIn } from './may-act-as.js';

/** The role that was asked for. With no school named, it is the first that the sign-in may act in. */
export async function chooseRole(
  sql: Sql,
  signIn: SignIn,
  roles: Membership[],
  wanted: WantedRole,
): Promise<Membership> {
  const chosen = await firstOpen(sql, signIn, matching(roles, wanted));
  if (chosen instanceof Problem) throw chosen;
  if (chosen) return chosen;
  if (roles.some(({ userType }) => userType === wanted.userType)) throw notFound('School');
  const actual = roles[0]?.userType ?? 'school';
  throw actual === wanted.userType
    ? new Problem('forbidden', t("This account is no longer on a school's staff"))
    : new Problem('wrong-user-type', wrongUserType(actual, wanted.userType));
}

export function matching(roles: Membership[], { userType, schoolId }: WantedRole): Membership[] {
  return roles.filter(
    (each) => each.userType === userType && (!schoolId || !each.role || each.schoolId === schoolId),
  );
}

/** The first of the roles that the sign-in may act in, or else why it may not take the first. */
export async function firstOpen(
  sql: Sql,
  signIn: SignIn,
  roles: Membership[],
): Promise<Membership | Problem | undefined> {
  let refusal: Problem | undefined;
  for (const role of roles) {
    const verdict = await mayActAs(sql, signIn, role);
    if (verdict === true) return role;
    refusal ??= verdict;
  }
  return refusal;
}
