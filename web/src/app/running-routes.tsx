import type { ReactElement } from 'react';
import { Navigate, Outlet, type RouteObject } from 'react-router-dom';
import { managesSchool } from '../features/school/queries';
import { homeOf } from '../lib/paths';
import { useSession } from '../lib/session';
import { screen } from './screen';

function HeadOrOffice(): ReactElement {
  const { user } = useSession();
  return managesSchool(user) ? <Outlet /> : <Navigate to={homeOf('school')} replace />;
}

export const runningTabs: RouteObject[] = [
  {
    element: <HeadOrOffice />,
    children: [
      {
        path: 'families',
        ...screen('FamiliesPage', () => import('../features/families/families-page')),
      },
      { path: 'staff', ...screen('StaffPage', () => import('../features/staff/staff-page')) },
    ],
  },
  {
    path: 'calendar',
    ...screen('CalendarPage', () => import('../features/calendar/calendar-page')),
  },
];

export const joinPages: RouteObject[] = [
  { path: 'join', ...screen('JoinPage', () => import('../features/join/join-page')) },
];
