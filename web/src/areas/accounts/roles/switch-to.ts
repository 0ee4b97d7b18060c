import type { Membership } from '#contracts/accounts/memberships';
import { api } from '../../../lib/api';
import { isTransient } from '../../../lib/api-error';
import { schoolOf } from '../../../lib/roles';
import { currentUser, takeRole } from '../../../lib/session';

/** With no signal, a school still opens, on whatever lists the device has of it. */
export async function switchTo(
  role: Pick<Membership, 'userType' | 'schoolId' | 'role'>,
): Promise<void> {
  const body = { userType: role.userType, schoolId: schoolOf(role) };
  try {
    const { user, accessToken } = await api('POST /auth/switch', { body });
    await takeRole(user, accessToken);
  } catch (error) {
    const user = currentUser();
    if (!user || !isTransient(error) || !role.role) throw error;
    await takeRole({ ...user, ...body, schoolId: role.schoolId, role: role.role }, null);
  }
}

/** Gives a member of staff the parent's role if they lack it, and switches to it. */
export async function actAsParent(): Promise<void> {
  if (!currentUser()?.roles.some(({ userType }) => userType === 'parent'))
    await api('POST /account/parent-role');
  await switchTo({ userType: 'parent', schoolId: null, role: null });
}
