import type { ReactElement } from 'react';
import { Outlet, type RouteObject } from 'react-router-dom';
import { useSession } from '../lib/session';
import { Splash, UnreachablePage } from './fallbacks';
import { HeadOrOffice } from './head-or-office';
import { screen } from './screen';

/** Keeps the admin's sign-in form from flashing up while a session is being restored. */
function SessionKnown(): ReactElement {
  const { status } = useSession();
  if (status === 'restoring') return <Splash />;
  return status === 'unreachable' ? <UnreachablePage /> : <Outlet />;
}

export const siteRoutes: RouteObject[] = [
  {
    path: 'school/:schoolId',
    ...screen('SchoolPage', () => import('../features/site/school-page')),
  },
  { path: 'about', ...screen('AboutPage', () => import('../features/site/about-page')) },
  { path: 'features', ...screen('FeaturesPage', () => import('../features/site/features-page')) },
  { path: 'privacy', ...screen('PrivacyPage', () => import('../features/site/privacy-page')) },
  { path: 'terms', ...screen('TermsPage', () => import('../features/site/terms-page')) },
  { path: 'support', ...screen('SupportPage', () => import('../features/site/support-page')) },
  {
    element: <SessionKnown />,
    children: [
      { path: 'admin', ...screen('AdminPage', () => import('../features/admin/admin-page')) },
    ],
  },
];

export const referralRoute: RouteObject = {
  element: <HeadOrOffice />,
  children: [
    {
      path: 'referral',
      ...screen('ReferralPage', () => import('../features/referrals/referral-page')),
    },
  ],
};
