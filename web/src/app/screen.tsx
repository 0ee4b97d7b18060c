import { type ComponentType, lazy } from 'react';
import { matchRoutes, type NonIndexRouteObject, type RouteObject } from 'react-router-dom';

interface Screen extends Pick<RouteObject, 'element'> {
  handle: () => Promise<unknown>;
}

export class ScreenNotFetched extends Error {}

/** Marks a failed import, so that the page waits for a signal and does not read as crashed. */
export function fetched<Module>(load: () => Promise<Module>): Promise<Module> {
  return load().catch((cause: unknown) => {
    throw new ScreenNotFetched(undefined, { cause });
  });
}

/** A route's screen, fetched when the route is first visited. */
export function screen<Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
): Screen {
  const Component = lazy<ComponentType>(async () => ({ default: (await fetched(load))[name] }));
  return { element: <Component />, handle: load };
}

/** A route for each path. */
export function atPaths(screens: Record<string, Omit<NonIndexRouteObject, 'path'>>): RouteObject[] {
  return Object.entries(screens).map(([path, route]) => ({ ...route, path }));
}

/** Fetches an address's screens together, which would otherwise wait for one another in turn. */
export async function preloadScreens(routes: RouteObject[], pathname: string): Promise<void> {
  const matches = matchRoutes(routes, pathname) ?? [];
  const loads = matches.flatMap(({ route }) => (route as Partial<Screen>).handle ?? []);
  // A failure is met again, and shown, when the screen renders.
  await Promise.allSettled(loads.map((load) => load()));
}
