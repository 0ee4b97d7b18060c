import { withQuery } from './subject-path.js';

// An SMS may hold only links that were registered, up to their question mark. So every link in one
// is `/api/r?<code>`, where the code is a reply token or the name of a page, and then perhaps `-hi`.
// For someone with several roles, `school` is followed by the start of that school's id.

/** Under `/api`, which a phone's service worker leaves to the network. */
export const SHORT_LINK_PATH = '/api/r';

/** The page that a notice's link opens. It is the server's, and so under `/api` too. */
export const NOTICE_LINK_PATH = '/api/notice';

/** Put before a notice's token. No token has this letter. */
const OF_NOTICE = 'x';

const PAGES = new Map([
  ['school', '/school-dashboard/monitoring'],
  ['home', '/parent-dashboard/issues'],
  ['gate', '/school-dashboard/gate'],
  ['muster', '/school-dashboard/muster'],
  ['passes', '/parent-dashboard/passes'],
  ['alerts', '/account/alerts'],
]);

export function shortPath(path: string): string {
  const [page, query] = path.split('?');
  const values = new URLSearchParams(query);
  const named = [...PAGES].find(([, each]) => each === page)?.[0];
  const school = (named === 'school' && values.get('school')?.slice(0, 8)) || '';
  const code = [values.get('token') ?? (named ?? '') + school, values.get('lang')]
    .filter(Boolean)
    .join('-');
  return `${SHORT_LINK_PATH}?${page === NOTICE_LINK_PATH ? OF_NOTICE : ''}${code}`;
}

/** Where a short link leads, given its query. Apps add their own marks after the code. */
export function fullPath(query: string): string {
  const [, code, lang] = /^([a-z\d]+)(?:-([a-z]{2}))?/.exec(query.toLowerCase()) ?? [];
  if (!code) return '/';
  if (code.startsWith(OF_NOTICE))
    return withQuery(NOTICE_LINK_PATH, { token: code.slice(1), lang });
  const school = /^school([\da-f]{8})$/.exec(code)?.[1];
  const page = PAGES.get(school ? 'school' : code);
  const values = new URLSearchParams({
    ...(!page && { token: code }),
    ...(school && { school }),
    ...(lang && { lang }),
  });
  return [page ?? '/reply', values.toString()].filter(Boolean).join('?');
}
