import { HeartHandshake, type LucideIcon, School } from 'lucide-react';
import type { User } from '#contracts/accounts/accounts';
import type { Membership } from '#contracts/accounts/memberships';
import { t } from '#domain/language';
import { withQuery } from '#domain/messages/subject-path';
import { landingOf } from '../../../lib/paths';
import { ROLE_NAMES } from '../../../lib/role-names';

export const ALL_SCHOOLS_PATH = '/school-dashboard/schools';

export const nameOfRole = ({ role }: Membership): string => (role ? ROLE_NAMES[role] : t('Parent'));

/** Such as "Teacher, Neem Tree School". */
export const labelOfRole = (role: Membership): string =>
  [nameOfRole(role), role.schoolName].filter(Boolean).join(', ');

export const iconOfRole = ({ role }: Membership): LucideIcon => (role ? School : HeartHandshake);

/** An address that opens in that role. */
export const pathInRole = (role: Membership, path = landingOf(role)): string =>
  withQuery(path, { school: role.schoolId });

export const headsSeveral = ({ role, roles }: User): boolean =>
  role === 'head' && roles.filter((each) => each.role === 'head').length > 1;

/** By school, and then the parent's. The server's order changes with every switch. */
export const inOrder = <Role extends Membership>(roles: Role[]): Role[] =>
  [...roles].sort(
    (a, b) => Number(!a.role) - Number(!b.role) || labelOfSchool(a).localeCompare(labelOfSchool(b)),
  );

const labelOfSchool = ({ schoolName, schoolId }: Membership): string =>
  `${schoolName ?? ''} ${schoolId ?? ''}`;
