import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

const site: RouteObject[] = [
  { index: true, ...screen('LandingPage', () => import('../features/landing/landing-page')) },
  {
    path: 'school/:schoolId',
    ...screen('SchoolPage', () => import('../features/site/school-page')),
  },
  { path: 'about', ...screen('AboutPage', () => import('../features/site/about-page')) },
  { path: 'features', ...screen('FeaturesPage', () => import('../features/site/features-page')) },
  { path: 'privacy', ...screen('PrivacyPage', () => import('../features/site/privacy-page')) },
  { path: 'terms', ...screen('TermsPage', () => import('../features/site/terms-page')) },
  { path: 'support', ...screen('SupportPage', () => import('../features/site/support-page')) },
  { path: 'demo/inbox', ...screen('InboxPage', () => import('../features/demo/inbox-page')) },
];

const signingIn: RouteObject[] = [
  { path: 'login', ...screen('LoginPage', () => import('../features/accounts/login-page')) },
  { path: 'register', ...screen('SignUpPage', () => import('../features/accounts/sign-up-page')) },
  {
    path: 'forgot-password',
    ...screen('ForgotPasswordPage', () => import('../features/accounts/forgot-password-page')),
  },
];

const mailedLinks: RouteObject[] = [
  {
    path: 'confirm-email',
    ...screen('ConfirmEmailPage', () => import('../features/accounts/confirm-email-page')),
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
  {
    path: 'unsubscribe',
    ...screen('UnsubscribePage', () => import('../features/alerts/unsubscribe-page')),
  },
  { path: 'join', ...screen('JoinPage', () => import('../features/join/join-page')) },
  { path: 'reply', ...screen('ReplyPage', () => import('../features/reply/reply-page')) },
];

export const publicRoutes = [...site, ...signingIn, ...mailedLinks];
