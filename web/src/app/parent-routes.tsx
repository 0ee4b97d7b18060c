import type { RouteObject } from 'react-router-dom';
import { atPaths, screen } from './screen';

export const parentRoutes: RouteObject[] = [
  ...atPaths({
    overview: () => import('./overview/parent-overview-page'),
    attendance: () => import('./pupil/parent-attendance-page'),
  }),
  {
    path: 'issues',
    ...screen(() => import('../areas/safety/issues/asked-issue')),
    children: [
      { index: true, ...screen(() => import('../areas/safety/issues/parent-issues-page')) },
    ],
  },
  ...atPaths({
    performance: () => import('../areas/results/child-results/child-results-page'),
    'performance/report-card': () => import('../areas/results/report-cards/child-card-page'),
    analytics: () => import('../areas/attendance/analytics/parent-analytics-page'),
    notices: () => import('../areas/school/family-notices/family-notices-page'),
    passes: () => import('../areas/safety/passes/passes-page'),
    collectors: () => import('../areas/school/custody/collectors-page'),
    'change-email': () => import('../areas/accounts/own-account/change-email-page'),
  }),
];
