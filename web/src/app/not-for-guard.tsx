import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { GATE_PATH, issuesPathOf, searchPath } from '../lib/paths';
import { useSession } from '../lib/session';

/** The header and alerts lead to Monitoring, in place of which a guard gets the searches they reported. */
export function NotForGuard(): ReactElement {
  const { pathname, search } = useLocation();
  if (useSession().user?.role !== 'guard') return <Outlet />;
  const issueId = new URLSearchParams(search).get('issue');
  const to = pathname === issuesPathOf('school') ? searchPath(issueId) : GATE_PATH;
  return <Navigate to={to} replace />;
}
