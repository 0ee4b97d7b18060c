import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

export const rosterTabs: RouteObject[] = [
  { path: 'roster', ...screen('RosterPage', () => import('../features/roster/roster-page')) },
];
