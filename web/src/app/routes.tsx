import type { ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { CrashPage, NotFoundPage, Splash } from './fallbacks';
import { RequireUser } from './require-user';
import { Root } from './root';

/** A route's screen, fetched when the route is first visited. */
function screen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject['lazy'] {
  return async () => ({ Component: (await load())[name] });
}

const shell = screen(() => import('./shell/shell'), 'Shell');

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
      lazy: screen(() => import('../features/overview/school-overview-page'), 'SchoolOverviewPage'),
    },
    {
      path: 'attendance',
      lazy: screen(() => import('../features/register/register-page'), 'RegisterPage'),
    },
    {
      path: 'monitoring',
      lazy: screen(() => import('../features/issues/monitoring-page'), 'MonitoringPage'),
    },
    { path: 'roster', lazy: screen(() => import('../features/roster/roster-page'), 'RosterPage') },
    {
      path: 'families',
      lazy: screen(() => import('../features/families/families-page'), 'FamiliesPage'),
    },
    ...toOverview('/school-dashboard'),
  ],
};

const parent: RouteObject = {
  path: 'parent-dashboard',
  element: <RequireUser userType="parent" />,
  children: [
    {
      path: 'overview',
      lazy: screen(() => import('../features/overview/parent-overview-page'), 'ParentOverviewPage'),
    },
    {
      path: 'attendance',
      lazy: screen(
        () => import('../features/attendance/parent-attendance-page'),
        'ParentAttendancePage',
      ),
    },
    {
      path: 'issues',
      lazy: screen(() => import('../features/issues/parent-issues-page'), 'ParentIssuesPage'),
    },
    ...toOverview('/parent-dashboard'),
  ],
};

const pupilDay: RouteObject = {
  path: 'attendance/:studentId',
  lazy: screen(() => import('../features/attendance/pupil-day-page'), 'PupilDayPage'),
};

export const routes: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: CrashPage,
    HydrateFallback: Splash,
    children: [
      {
        index: true,
        lazy: screen(() => import('../features/landing/landing-page'), 'LandingPage'),
      },
      { path: 'login', lazy: screen(() => import('../features/accounts/login-page'), 'LoginPage') },
      {
        path: 'register',
        lazy: screen(() => import('../features/accounts/sign-up-page'), 'SignUpPage'),
      },
      {
        path: 'confirm-email',
        lazy: screen(() => import('../features/accounts/confirm-email-page'), 'ConfirmEmailPage'),
      },
      {
        path: 'demo/inbox',
        lazy: screen(() => import('../features/demo/inbox-page'), 'InboxPage'),
      },
      {
        element: <RequireUser />,
        children: [{ lazy: shell, children: [school, parent, pupilDay] }],
      },
      { path: '*', Component: NotFoundPage },
    ],
  },
];
