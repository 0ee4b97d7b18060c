import { type ComponentType, lazy } from 'react';
import { matchRoutes, type RouteObject } from 'react-router-dom';

/** Imports a module whose default export is a screen. */
type Load = () => Promise<{ default: ComponentType }>;

interface Screen extends Pick<RouteObject, 'element'> {
  handle: Load;
}

export class ScreenNotFetched extends Error {}

/** Marks a failed import, so that the page waits for a signal and does not read as crashed. */
export function fetched<Module>(load: () => Promise<Module>): Promise<Module> {
  return load().catch((cause: unknown) => {
    throw new ScreenNotFetched(undefined, { cause });
  });
}

/** A route's screen, fetched when the route is first visited. */
export function screen(load: Load): Screen {
  const Component = lazy(() => fetched(load));
  return { element: <Component />, handle: load };
}

/** A route for each path. */
export function atPaths(screens: Record<string, Load>): RouteObject[] {
  return Object.entries(screens).map(([path, load]) => ({ path, ...screen(load) }));
}

/** Fetches an address's screens together, which would otherwise wait for one another in turn. */
export async function preloadScreens(routes: RouteObject[], pathname: string): Promise<void> {
  const matches = matchRoutes(routes, pathname) ?? [];
  const loads = matches.flatMap(({ route }) => (route as Partial<Screen>).handle ?? []);
  // A failure is met again, and shown, when the screen renders.
  await Promise.allSettled(loads.map((load) => load()));
}
