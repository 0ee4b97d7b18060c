import type { RouteObject } from 'react-router-dom';
import { RequireUser } from './require-user';
import { screen } from './screen';

export const accountPages: RouteObject[] = [
  { path: 'login', ...screen('LoginPage', () => import('../features/accounts/login-page')) },
  { path: 'register', ...screen('SignUpPage', () => import('../features/accounts/sign-up-page')) },
  {
    path: 'confirm-email',
    ...screen('ConfirmEmailPage', () => import('../features/accounts/confirm-email-page')),
  },
  {
    path: 'forgot-password',
    ...screen('ForgotPasswordPage', () => import('../features/accounts/forgot-password-page')),
  },
  {
    path: 'reset-password',
    ...screen('ResetPasswordPage', () => import('../features/accounts/reset-password-page')),
  },
  {
    path: 'change-email-success',
    ...screen('EmailChangedPage', () => import('../features/accounts/email-changed-page')),
  },
  {
    path: 'confirm-reauthentication',
    ...screen('ReauthenticatedPage', () => import('../features/accounts/reauthenticated-page')),
  },
];

const changeEmail: RouteObject = {
  path: 'change-email',
  ...screen('ChangeEmailPage', () => import('../features/account/change-email-page')),
};

/** Inside the dashboard shell, for both sides. */
export const ownAccountPages: RouteObject[] = [
  {
    path: 'account',
    children: [
      {
        index: true,
        ...screen('OwnDetailsPage', () => import('../features/account/own-details-page')),
      },
      {
        path: 'school',
        ...screen('SchoolDetailsPage', () => import('../features/account/school-details-page')),
      },
      { path: 'alerts', ...screen('AlertsPage', () => import('../features/alerts/alerts-page')) },
      {
        path: 'privacy',
        ...screen('OwnDataPage', () => import('../features/privacy/own-data-page')),
      },
      changeEmail,
      {
        path: 'password',
        ...screen('ChangePasswordPage', () => import('../features/account/change-password-page')),
      },
      {
        path: 'devices',
        ...screen('DevicesPage', () => import('../features/account/devices-page')),
      },
      {
        element: <RequireUser userType="parent" />,
        children: [
          {
            path: 'delete',
            ...screen('DeleteAccountPage', () => import('../features/account/delete-account-page')),
          },
        ],
      },
    ],
  },
];

export const parentAccountTabs: RouteObject[] = [changeEmail];
