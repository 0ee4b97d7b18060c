import type { RouteObject } from 'react-router-dom';
import { RequireUser } from './require-user';
import { atPaths, screen } from './screen';
import { NotForGuard } from './not-for-guard';

export const ownAccountRoutes: RouteObject[] = [
  { index: true, ...screen(() => import('../areas/accounts/own-account/own-details-page')) },
  {
    element: <NotForGuard />,
    children: atPaths({ school: () => import('../areas/school/settings/school-details-page') }),
  },
  ...atPaths({
    alerts: () => import('../areas/messages/choices/alert-settings-page'),
    roles: () => import('../areas/school/roles/roles-page'),
    privacy: () => import('../areas/operations/privacy/own-data-page'),
    'change-email': () => import('../areas/accounts/own-account/change-email-page'),
    password: () => import('../areas/accounts/own-account/change-password-page'),
    devices: () => import('../areas/accounts/own-account/devices-page'),
  }),
  {
    element: <RequireUser userType="parent" />,
    children: [
      {
        path: 'delete',
        ...screen(() => import('../areas/accounts/own-account/delete-account-page')),
      },
    ],
  },
];
