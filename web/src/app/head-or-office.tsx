import type { ReactElement } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { managesSchool } from '../areas/school/settings/queries';
import { homeOf } from '../lib/paths';
import { useSession } from '../lib/session';

export function HeadOrOffice(): ReactElement {
  const { user } = useSession();
  return managesSchool(user) ? <Outlet /> : <Navigate to={homeOf('school')} replace />;
}
