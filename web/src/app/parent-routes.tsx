import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

export const parentRoutes: RouteObject[] = [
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
    ...screen('ParentsAskedIssue', () => import('../features/issues/asked-issue')),
    children: [
      {
        index: true,
        ...screen('ParentIssuesPage', () => import('../features/issues/parent-issues-page')),
      },
    ],
  },
  {
    path: 'performance',
    ...screen('PerformancePage', () => import('../features/performance/performance-page')),
  },
  {
    path: 'performance/report-card',
    ...screen('ChildCardPage', () => import('../features/performance/child-card-page')),
  },
  {
    path: 'analytics',
    ...screen('ParentAnalyticsPage', () => import('../features/analytics/parent-analytics-page')),
  },
  {
    path: 'change-email',
    ...screen('ChangeEmailPage', () => import('../features/own-account/change-email-page')),
  },
];
