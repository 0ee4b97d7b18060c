import { lazy, type ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import type { UserType } from '#domain/roles';
import { homeOf } from '../lib/paths';
import { holderOf, roleFor } from '../lib/roles';
import { useSession } from '../lib/session';
import { Splash, UnreachablePage } from './fallbacks';
import { fetched } from './screen';

const SwitchRole = lazy(() => fetched(() => import('../areas/accounts/roles/switch-role')));

/**
 * Sends a visitor to sign in, and an admin or a user of another type to their own home. An address
 * that belongs to another of the user's roles switches to it, so the switcher is only links.
 */
export function RequireUser({ userType }: { userType?: UserType }): ReactElement {
  const { status, user } = useSession();
  const { pathname, search } = useLocation();
  if (status === 'restoring') return <Splash />;
  if (status === 'unreachable') return <UnreachablePage />;
  if (!user) {
    // Whoever signs in after a deliberate sign-out may be someone else, with other things to see.
    const state = status === 'left' || pathname === '/open' ? null : { from: pathname + search };
    return <Navigate to="/login" state={state} replace />;
  }
  const role = roleFor(user, pathname, search);
  if (role) return <SwitchRole key={holderOf(user, role)} user={user} role={role} />;
  if (user.userType === 'admin' || (userType && user.userType !== userType))
    return <Navigate to={homeOf(user.userType)} replace />;
  return <Outlet key={holderOf(user)} />;
}
