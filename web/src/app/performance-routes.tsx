import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

export const schoolPerformanceTabs: RouteObject[] = [
  {
    path: 'marks/results',
    ...screen('ResultsPage', () => import('../features/performance/results-page')),
  },
  {
    path: 'report-cards',
    ...screen('ReportCardsPage', () => import('../features/performance/report-cards-page')),
  },
];

export const parentPerformanceTabs: RouteObject[] = [
  {
    path: 'performance',
    ...screen('PerformancePage', () => import('../features/performance/performance-page')),
  },
  {
    path: 'performance/report-card',
    ...screen('ChildCardPage', () => import('../features/performance/child-card-page')),
  },
];
