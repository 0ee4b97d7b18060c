import type { Side } from '../marks.js';

type Query = Record<string, string | null | undefined>;

export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value ? [`${name}=${encodeURIComponent(value)}`] : [],
  );
  return pairs.length > 0 ? `${path}${path.includes('?') ? '&' : '?'}${pairs.join('&')}` : path;
}

export function atSchool(page: string, query: Query = {}): string {
  return withQuery(`/school-dashboard/${page}`, query);
}

export function atHome(page: string, query: Query = {}): string {
  return withQuery(`/parent-dashboard/${page}`, query);
}

export function issuePath(side: Side, issue?: string | null): string {
  return side === 'parent' ? atHome('issues', { issue }) : atSchool('monitoring', { issue });
}
