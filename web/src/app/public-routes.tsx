import type { RouteObject } from 'react-router-dom';
import { atPaths, screen } from './screen';

const site: RouteObject[] = [
  {
    index: true,
    ...screen('LandingPage', () => import('../areas/operations/landing/landing-page')),
  },
  ...atPaths({
    'school/:schoolId': screen('SchoolPage', () => import('../areas/operations/site/school-page')),
    about: screen('AboutPage', () => import('../areas/operations/site/about-page')),
    features: screen('FeaturesPage', () => import('../areas/operations/site/features-page')),
    privacy: screen('PrivacyPage', () => import('../areas/operations/site/privacy-page')),
    terms: screen('TermsPage', () => import('../areas/operations/site/terms-page')),
    support: screen('SupportPage', () => import('../areas/operations/site/support-page')),
    'demo/inbox': screen('InboxPage', () => import('../areas/operations/demo/inbox-page')),
  }),
];

const signingIn = atPaths({
  login: screen('LoginPage', () => import('../areas/accounts/sign-in/login-page')),
  register: screen('SignUpPage', () => import('../areas/accounts/sign-up/sign-up-page')),
  'forgot-password': screen(
    'ForgotPasswordPage',
    () => import('../areas/accounts/recovery/forgot-password-page'),
  ),
});

const mailedLinks = atPaths({
  'confirm-email': screen(
    'ConfirmEmailPage',
    () => import('../areas/accounts/confirmation/confirm-email-page'),
  ),
  'reset-password': screen(
    'ResetPasswordPage',
    () => import('../areas/accounts/recovery/reset-password-page'),
  ),
  'change-email-success': screen(
    'EmailChangedPage',
    () => import('../areas/accounts/own-account/email-changed-page'),
  ),
  'confirm-reauthentication': screen(
    'ReauthenticatedPage',
    () => import('../areas/accounts/reauthentication/reauthenticated-page'),
  ),
  unsubscribe: screen(
    'UnsubscribePage',
    () => import('../areas/messages/choices/unsubscribe-page'),
  ),
  join: screen('JoinPage', () => import('../areas/school/join/join-page')),
  reply: screen('ReplyPage', () => import('../areas/safety/replies/reply-page')),
});

export const publicRoutes = [...site, ...signingIn, ...mailedLinks];
