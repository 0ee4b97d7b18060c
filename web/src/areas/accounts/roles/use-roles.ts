import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { User } from '#contracts/accounts/accounts';
import type { RoleNow } from '#contracts/accounts/roles';
import { api } from '../../../lib/api';
import { recheckSession } from '../../../lib/session';
import { inOrder, labelOfRole } from './describe-role';

/** The socket carries only the role being acted, so the others are asked after. */
const POLL_MS = 30_000;

/** The user's roles, with how many children are missing in each once that is known. */
export function useRoles(user: User): RoleNow[] {
  const { data } = useQuery({
    queryKey: ['account', 'roles'],
    queryFn: async () => inOrder((await api('GET /account/roles')).items),
    refetchInterval: POLL_MS,
  });
  const held = inOrder(user.roles).map((each) => ({ ...each, missing: null }));
  // A role that was gained or lost since this tab's token was given.
  const now = data?.map(labelOfRole).join();
  const isOutdated = now !== undefined && now !== held.map(labelOfRole).join();
  useEffect(() => {
    if (isOutdated) void recheckSession();
  }, [isOutdated, now]);
  return data && !isOutdated ? data : held;
}
