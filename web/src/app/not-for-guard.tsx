import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { GATE_PATH } from '../lib/paths';
import { useSession } from '../lib/session';

/** The query goes along, since it may name the search that a guard has reported. */
export function NotForGuard(): ReactElement {
  const { search } = useLocation();
  const isGuard = useSession().user?.role === 'guard';
  return isGuard ? <Navigate to={GATE_PATH + search} replace /> : <Outlet />;
}
