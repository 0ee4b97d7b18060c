import type { ReactElement } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { managesSchool } from '../areas/school/settings/queries';
import { useSession } from '../lib/session';

export function HeadOrOffice({ otherwise }: { otherwise: string }): ReactElement {
  const { user } = useSession();
  return managesSchool(user) ? <Outlet /> : <Navigate to={otherwise} replace />;
}
