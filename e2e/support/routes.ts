import { readdirSync, readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { matchRoutes, Navigate, type RouteObject } from 'react-router-dom';

const FOLDER = 'web/src/app';

/** The app's own table of routes. What it renders needs a browser, and is left empty here. */
async function loadRoutes(): Promise<RouteObject[]> {
  const source = readdirSync(FOLDER)
    .filter((file) => file.endsWith('routes.tsx'))
    .map((file) => readFileSync(`${FOLDER}/${file}`, 'utf8'))
    .join('\n');
  const imports = [...source.matchAll(/^import \{([^}]+)\} from '(\.[^']+)(?<!routes|screen)'/gm)];
  const names = imports.flatMap(([, list]) => list.match(/\w+/g));
  const empty = Object.fromEntries(names.map((name) => [name, () => null]));
  for (const [, , from] of imports)
    jest.unstable_mockModule(`${process.cwd()}/${FOLDER}/${from}`, () => empty);
  return (await import('../../web/src/app/routes.js')).routes;
}

function screensOf(routes: RouteObject[], above: RouteObject[] = []): RouteObject[][] {
  return routes.flatMap((route) => {
    if (route.children) return screensOf(route.children, [...above, route]);
    return route.element?.type === Navigate ? [] : [[...above, route]];
  });
}

const patternOf = (chain: RouteObject[]) => `/${chain.flatMap(({ path }) => path ?? []).join('/')}`;

/** The routes, other than plain redirects, that none of these addresses leads to. */
export async function routesMissedBy(addresses: string[]) {
  const routes = await loadRoutes();
  const reached = addresses.map((address) =>
    patternOf(matchRoutes(routes, address).map(({ route }) => route)),
  );
  return screensOf(routes)
    .map(patternOf)
    .filter((pattern) => !reached.includes(pattern));
}
