import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

export const rosterTabs: RouteObject[] = [
  { path: 'roster', ...screen('RosterPage', () => import('../features/roster/roster-page')) },
  {
    path: 'roster/:studentId',
    ...screen('PupilPage', () => import('../features/pupils/pupil-page')),
  },
  {
    ...screen('ManagersOnly', () => import('../features/roster/managers-only')),
    children: [
      {
        path: 'roster/import',
        ...screen('RosterImportPage', () => import('../features/imports/roster-import-page')),
      },
      {
        path: 'roster/attendance-import',
        ...screen(
          'AttendanceImportPage',
          () => import('../features/imports/attendance-import-page'),
        ),
      },
      {
        path: 'roster/promotion',
        ...screen('PromotionPage', () => import('../features/promotion/promotion-page')),
      },
    ],
  },
];
