import type { RouteObject } from 'react-router-dom';
import { HeadOrOffice } from './head-or-office';
import { screen } from './screen';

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
