import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

export const schoolAnalyticsTabs: RouteObject[] = [
  {
    path: 'analytics',
    ...screen('SchoolAnalyticsPage', () => import('../features/analytics/school-analytics-page')),
  },
];

export const parentAnalyticsTabs: RouteObject[] = [
  {
    path: 'analytics',
    ...screen('ParentAnalyticsPage', () => import('../features/analytics/parent-analytics-page')),
  },
];
