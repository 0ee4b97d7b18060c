import type { RouteObject } from 'react-router-dom';
import { atPaths, screen } from './screen';

export const parentRoutes: RouteObject[] = [
  ...atPaths({
    overview: screen('ParentOverviewPage', () => import('./overview/parent-overview-page')),
    attendance: screen('ParentAttendancePage', () => import('./pupil/parent-attendance-page')),
  }),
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
  ...atPaths({
    performance: screen(
      'ChildResultsPage',
      () => import('../areas/results/child-results/child-results-page'),
    ),
    'performance/report-card': screen(
      'ChildCardPage',
      () => import('../areas/results/report-cards/child-card-page'),
    ),
    analytics: screen(
      'ParentAnalyticsPage',
      () => import('../areas/attendance/analytics/parent-analytics-page'),
    ),
    'change-email': screen(
      'ChangeEmailPage',
      () => import('../areas/accounts/own-account/change-email-page'),
    ),
  }),
];
