import { Navigate, type RouteObject } from 'react-router-dom';
import { accountPages, ownAccountPages, parentAccountTabs } from './account-routes';
import { NotFoundPage } from './fallbacks';
import { OpenApp } from './open-app';
import { RequireUser } from './require-user';
import { Root } from './root';
import { rosterTabs } from './roster-routes';
import { joinPages, runningTabs } from './running-routes';
import { screen } from './screen';
import { referralRoute, siteRoutes } from './site-routes';
import { schoolExamsTabs } from './exam-routes';
import { parentPerformanceTabs, schoolPerformanceTabs } from './performance-routes';
import { parentAnalyticsTabs, schoolAnalyticsTabs } from './analytics-routes';
import { schoolReportsTabs } from './report-routes';

const shell = screen('Shell', () => import('./shell/shell'));

function toOverview(base: string): RouteObject[] {
  const element = <Navigate to={`${base}/overview`} replace />;
  return [
    { index: true, element },
    { path: '*', element },
  ];
}

const school: RouteObject = {
  path: 'school-dashboard',
  element: <RequireUser userType="school" />,
  children: [
    {
      path: 'overview',
      ...screen('SchoolOverviewPage', () => import('../features/overview/school-overview-page')),
    },
    {
      path: 'attendance',
      ...screen('RegisterPage', () => import('../features/register/register-page')),
    },
    {
      path: 'monitoring',
      ...screen('MonitoringPage', () => import('../features/monitoring/monitoring-page')),
    },
    {
      path: 'alert-ladder',
      ...screen('LadderPage', () => import('../features/ladder/ladder-page')),
    },
    ...schoolExamsTabs,
    ...schoolPerformanceTabs,
    ...schoolAnalyticsTabs,
    ...schoolReportsTabs,
    ...rosterTabs,
    ...runningTabs,
    referralRoute,
    ...toOverview('/school-dashboard'),
  ],
};

const parent: RouteObject = {
  path: 'parent-dashboard',
  element: <RequireUser userType="parent" />,
  children: [
    {
      path: 'overview',
      ...screen('ParentOverviewPage', () => import('../features/overview/parent-overview-page')),
    },
    {
      path: 'attendance',
      ...screen(
        'ParentAttendancePage',
        () => import('../features/attendance/parent-attendance-page'),
      ),
    },
    {
      path: 'issues',
      ...screen('ParentIssuesPage', () => import('../features/issues/parent-issues-page')),
    },
    ...parentPerformanceTabs,
    ...parentAnalyticsTabs,
    ...parentAccountTabs,
    ...toOverview('/parent-dashboard'),
  ],
};

const pupilDay: RouteObject = {
  path: 'attendance/:studentId',
  ...screen('PupilDayPage', () => import('../features/attendance/pupil-day-page')),
};

export const routes: RouteObject[] = [
  {
    element: <Root />,
    children: [
      { index: true, ...screen('LandingPage', () => import('../features/landing/landing-page')) },
      ...accountPages,
      { path: 'demo/inbox', ...screen('InboxPage', () => import('../features/demo/inbox-page')) },
      { path: 'reply', ...screen('ReplyPage', () => import('../features/reply/reply-page')) },
      ...siteRoutes,
      ...joinPages,
      {
        element: <RequireUser />,
        children: [
          { path: 'open', element: <OpenApp /> },
          { ...shell, children: [school, parent, pupilDay, ...ownAccountPages] },
        ],
      },
      { path: '*', element: <NotFoundPage /> },
    ],
  },
];
