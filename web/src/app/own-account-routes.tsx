import type { RouteObject } from 'react-router-dom';
import { RequireUser } from './require-user';
import { screen } from './screen';

export const ownAccountRoutes: RouteObject[] = [
  {
    index: true,
    ...screen('OwnDetailsPage', () => import('../features/own-account/own-details-page')),
  },
  {
    path: 'school',
    ...screen('SchoolDetailsPage', () => import('../features/own-account/school-details-page')),
  },
  { path: 'alerts', ...screen('AlertsPage', () => import('../features/alerts/alerts-page')) },
  { path: 'privacy', ...screen('OwnDataPage', () => import('../features/privacy/own-data-page')) },
  {
    path: 'change-email',
    ...screen('ChangeEmailPage', () => import('../features/own-account/change-email-page')),
  },
  {
    path: 'password',
    ...screen('ChangePasswordPage', () => import('../features/own-account/change-password-page')),
  },
  {
    path: 'devices',
    ...screen('DevicesPage', () => import('../features/own-account/devices-page')),
  },
  {
    element: <RequireUser userType="parent" />,
    children: [
      {
        path: 'delete',
        ...screen('DeleteAccountPage', () => import('../features/own-account/delete-account-page')),
      },
    ],
  },
];
