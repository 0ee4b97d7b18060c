import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import type { UserType } from '#domain/roles';
import { homeOf } from '../lib/paths';
import { useSession } from '../lib/session';
import { Splash, UnreachablePage } from './fallbacks';

/** Sends a visitor to sign in, and an admin or a user of another type to their own home. */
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
  if (user.userType === 'admin' || (userType && user.userType !== userType))
    return <Navigate to={homeOf(user.userType)} replace />;
  return <Outlet key={user.id} />;
}
