import type { RouteObject } from 'react-router-dom';
import { RequireUser } from './require-user';
import { screen } from './screen';

export const ownAccountRoutes: RouteObject[] = [
  {
    index: true,
    ...screen('OwnDetailsPage', () => import('../areas/accounts/own-account/own-details-page')),
  },
  {
    path: 'school',
    ...screen('SchoolDetailsPage', () => import('../areas/school/settings/school-details-page')),
  },
  {
    path: 'alerts',
    ...screen('AlertSettingsPage', () => import('../areas/messages/choices/alert-settings-page')),
  },
  {
    path: 'privacy',
    ...screen('OwnDataPage', () => import('../areas/operations/privacy/own-data-page')),
  },
  {
    path: 'change-email',
    ...screen('ChangeEmailPage', () => import('../areas/accounts/own-account/change-email-page')),
  },
  {
    path: 'password',
    ...screen(
      'ChangePasswordPage',
      () => import('../areas/accounts/own-account/change-password-page'),
    ),
  },
  {
    path: 'devices',
    ...screen('DevicesPage', () => import('../areas/accounts/own-account/devices-page')),
  },
  {
    element: <RequireUser userType="parent" />,
    children: [
      {
        path: 'delete',
        ...screen(
          'DeleteAccountPage',
          () => import('../areas/accounts/own-account/delete-account-page'),
        ),
      },
    ],
  },
];
