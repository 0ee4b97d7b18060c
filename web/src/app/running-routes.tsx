import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

export const runningTabs: RouteObject[] = [
  {
    path: 'families',
    ...screen('FamiliesPage', () => import('../features/families/families-page')),
  },
];

export const joinPages: RouteObject[] = [];
