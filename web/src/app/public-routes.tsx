import type { RouteObject } from 'react-router-dom';
import { atPaths, screen } from './screen';

const site: RouteObject[] = [
  { index: true, ...screen(() => import('../areas/operations/landing/landing-page')) },
  ...atPaths({
    'school/:schoolId': () => import('../areas/operations/site/school-page'),
    about: () => import('../areas/operations/site/about-page'),
    features: () => import('../areas/operations/site/features-page'),
    privacy: () => import('../areas/operations/site/privacy-page'),
    terms: () => import('../areas/operations/site/terms-page'),
    support: () => import('../areas/operations/site/support-page'),
    'demo/inbox': () => import('../areas/operations/demo/inbox-page'),
  }),
];

const signingIn = atPaths({
  login: () => import('../areas/accounts/sign-in/login-page'),
  'login/mobile': () => import('../areas/accounts/mobile/mobile-login-page'),
  register: () => import('../areas/accounts/sign-up/sign-up-page'),
  'forgot-password': () => import('../areas/accounts/recovery/forgot-password-page'),
});

const mailedLinks = atPaths({
  'confirm-email': () => import('../areas/accounts/confirmation/confirm-email-page'),
  'reset-password': () => import('../areas/accounts/recovery/reset-password-page'),
  'change-email-success': () => import('../areas/accounts/own-account/email-changed-page'),
  'confirm-reauthentication': () =>
    import('../areas/accounts/reauthentication/reauthenticated-page'),
  unsubscribe: () => import('../areas/messages/choices/unsubscribe-page'),
  join: () => import('../areas/school/join/join-page'),
  reply: () => import('../areas/safety/replies/reply-page'),
});

export const publicRoutes = [...site, ...signingIn, ...mailedLinks];
