import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { isGuardOrAttendant } from '#domain/roles';
import { issuesPathOf, landingOf, searchPath } from '../lib/paths';
import { useSession } from '../lib/session';

/** The header and alerts lead to Monitoring, in place of which a guard or an attendant gets the searches they reported. */
export function NotForGuard(): ReactElement {
  const { pathname, search } = useLocation();
  const { user } = useSession();
  if (!user || !isGuardOrAttendant(user.role)) return <Outlet />;
  const issueId = new URLSearchParams(search).get('issue');
  const to = pathname === issuesPathOf('school') ? searchPath(issueId) : landingOf(user);
  return <Navigate to={to} replace />;
}
