import type { ReactElement } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { useSession } from '../../../lib/session';
import { managesSchool } from '../settings/queries';
import { ROSTER_PATH } from './paths';

/** Sends a teacher back to the roster from the screens that change it. */
export function ManagersOnly(): ReactElement {
  return managesSchool(useSession().user) ? <Outlet /> : <Navigate to={ROSTER_PATH} replace />;
}
