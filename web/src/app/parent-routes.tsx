import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

export const parentRoutes: RouteObject[] = [
  {
    path: 'overview',
    ...screen('ParentOverviewPage', () => import('./overview/parent-overview-page')),
  },
  {
    path: 'attendance',
    ...screen('ParentAttendancePage', () => import('./pupil/parent-attendance-page')),
  },
  {
    path: 'issues',
    ...screen('ParentsAskedIssue', () => import('../areas/safety/issues/asked-issue')),
    children: [
      {
        index: true,
        ...screen('ParentIssuesPage', () => import('../areas/safety/issues/parent-issues-page')),
      },
    ],
  },
  {
    path: 'performance',
    ...screen(
      'ChildResultsPage',
      () => import('../areas/results/child-results/child-results-page'),
    ),
  },
  {
    path: 'performance/report-card',
    ...screen('ChildCardPage', () => import('../areas/results/report-cards/child-card-page')),
  },
  {
    path: 'analytics',
    ...screen(
      'ParentAnalyticsPage',
      () => import('../areas/attendance/analytics/parent-analytics-page'),
    ),
  },
  {
    path: 'change-email',
    ...screen('ChangeEmailPage', () => import('../areas/accounts/own-account/change-email-page')),
  },
];
