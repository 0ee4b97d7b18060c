import { Navigate, type RouteObject } from 'react-router-dom';
import type { Side } from '#domain/marks';
import { NotFoundPage } from './fallbacks';
import { OpenApp } from './open-app';
import { ownAccountRoutes } from './own-account-routes';
import { parentRoutes } from './parent-routes';
import { publicRoutes } from './public-routes';
import { RequireUser } from './require-user';
import { Root } from './root';
import { schoolRoutes } from './school-routes';
import { atPaths, screen } from './screen';
import { SessionKnown } from './session-known';
import { NotForGuard } from './not-for-guard';

/** One side's screens. Any other address under them leads to its Overview. */
function dashboard(side: Side, screens: RouteObject[]): RouteObject {
  const path = `${side}-dashboard`;
  const element = <Navigate to={`/${path}/overview`} replace />;
  return {
    path,
    element: <RequireUser userType={side} />,
    children: [...screens, { index: true, element }, { path: '*', element }],
  };
}

const inShell: RouteObject[] = [
  dashboard('school', schoolRoutes),
  dashboard('parent', parentRoutes),
  {
    element: <NotForGuard />,
    children: atPaths({
      'attendance/:studentId': () => import('./pupil/pupil-day-page'),
    }),
  },
  { path: 'account', children: ownAccountRoutes },
];

export const routes: RouteObject[] = [
  {
    element: <Root />,
    children: [
      ...publicRoutes,
      {
        element: <SessionKnown />,
        children: [
          { path: 'admin', ...screen(() => import('../areas/operations/admin/admin-page')) },
        ],
      },
      {
        element: <RequireUser />,
        children: [
          { path: 'open', element: <OpenApp /> },
          { ...screen(() => import('./shell/shell')), children: inShell },
        ],
      },
      { path: '*', element: <NotFoundPage /> },
    ],
  },
];
