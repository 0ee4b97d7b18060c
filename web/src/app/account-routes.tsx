import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

export const accountPages: RouteObject[] = [
  { path: 'login', ...screen('LoginPage', () => import('../features/accounts/login-page')) },
  { path: 'register', ...screen('SignUpPage', () => import('../features/accounts/sign-up-page')) },
  {
    path: 'confirm-email',
    ...screen('ConfirmEmailPage', () => import('../features/accounts/confirm-email-page')),
  },
];

/** Inside the dashboard shell, for both sides. */
export const ownAccountPages: RouteObject[] = [];

export const parentAccountTabs: RouteObject[] = [];
