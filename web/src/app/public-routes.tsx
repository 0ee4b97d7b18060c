import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

const site: RouteObject[] = [
  {
    index: true,
    ...screen('LandingPage', () => import('../areas/operations/landing/landing-page')),
  },
  {
    path: 'school/:schoolId',
    ...screen('SchoolPage', () => import('../areas/operations/site/school-page')),
  },
  { path: 'about', ...screen('AboutPage', () => import('../areas/operations/site/about-page')) },
  {
    path: 'features',
    ...screen('FeaturesPage', () => import('../areas/operations/site/features-page')),
  },
  {
    path: 'privacy',
    ...screen('PrivacyPage', () => import('../areas/operations/site/privacy-page')),
  },
  { path: 'terms', ...screen('TermsPage', () => import('../areas/operations/site/terms-page')) },
  {
    path: 'support',
    ...screen('SupportPage', () => import('../areas/operations/site/support-page')),
  },
  {
    path: 'demo/inbox',
    ...screen('InboxPage', () => import('../areas/operations/demo/inbox-page')),
  },
];

const signingIn: RouteObject[] = [
  { path: 'login', ...screen('LoginPage', () => import('../areas/accounts/sign-in/login-page')) },
  {
    path: 'register',
    ...screen('SignUpPage', () => import('../areas/accounts/sign-up/sign-up-page')),
  },
  {
    path: 'forgot-password',
    ...screen(
      'ForgotPasswordPage',
      () => import('../areas/accounts/recovery/forgot-password-page'),
    ),
  },
];

const mailedLinks: RouteObject[] = [
  {
    path: 'confirm-email',
    ...screen(
      'ConfirmEmailPage',
      () => import('../areas/accounts/confirmation/confirm-email-page'),
    ),
  },
  {
    path: 'reset-password',
    ...screen('ResetPasswordPage', () => import('../areas/accounts/recovery/reset-password-page')),
  },
  {
    path: 'change-email-success',
    ...screen('EmailChangedPage', () => import('../areas/accounts/own-account/email-changed-page')),
  },
  {
    path: 'confirm-reauthentication',
    ...screen(
      'ReauthenticatedPage',
      () => import('../areas/accounts/reauthentication/reauthenticated-page'),
    ),
  },
  {
    path: 'unsubscribe',
    ...screen('UnsubscribePage', () => import('../areas/messages/choices/unsubscribe-page')),
  },
  { path: 'join', ...screen('JoinPage', () => import('../areas/school/join/join-page')) },
  { path: 'reply', ...screen('ReplyPage', () => import('../areas/safety/replies/reply-page')) },
];

export const publicRoutes = [...site, ...signingIn, ...mailedLinks];
