import type { Reply } from '#contracts/routes';

type User = Reply<'POST /auth/login'>['user'];
type Membership = User['roles'][number];
type Role = Pick<Membership, 'userType' | 'schoolId'>;

/** A parent's `schoolId` is only their first child's, and is no part of the role. */
export const schoolOf = (role: Role | null | undefined): string | undefined =>
  (role?.userType === 'school' && role.schoolId) || undefined;

export const isSameRole = (a: Role, b: Role): boolean =>
  a.userType === b.userType && schoolOf(a) === schoolOf(b);

/** Names one person in one role. What is fetched or kept for a holder is shown to no other. */
export const holderOf = (user: User | null, role: Role | null = user): string =>
  user ? `${user.id} ${schoolOf(role) ?? ''}` : '';

/**
 * The role in which an address opens, if the user has it and is in another. `?school=` holds a school's
 * id or, from an SMS, its start. Without it, a school's page opens in the school last used.
 */
export function roleFor(user: User, pathname: string, search: string): Membership | undefined {
  const school = new URLSearchParams(search).get('school');
  const side = /^\/(parent|school)-dashboard/.exec(pathname)?.[1];
  const named = user.roles.find(({ schoolId }) => school && schoolId?.startsWith(school));
  if (named && side !== 'parent') return isSameRole(named, user) ? undefined : named;
  return side === user.userType ? undefined : user.roles.find(({ userType }) => userType === side);
}
