import type { RouteObject } from 'react-router-dom';
import { RequireUser } from './require-user';
import { atPaths, screen } from './screen';

export const ownAccountRoutes: RouteObject[] = [
  {
    index: true,
    ...screen('OwnDetailsPage', () => import('../areas/accounts/own-account/own-details-page')),
  },
  ...atPaths({
    school: screen(
      'SchoolDetailsPage',
      () => import('../areas/school/settings/school-details-page'),
    ),
    alerts: screen(
      'AlertSettingsPage',
      () => import('../areas/messages/choices/alert-settings-page'),
    ),
    privacy: screen('OwnDataPage', () => import('../areas/operations/privacy/own-data-page')),
    'change-email': screen(
      'ChangeEmailPage',
      () => import('../areas/accounts/own-account/change-email-page'),
    ),
    password: screen(
      'ChangePasswordPage',
      () => import('../areas/accounts/own-account/change-password-page'),
    ),
    devices: screen('DevicesPage', () => import('../areas/accounts/own-account/devices-page')),
  }),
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
