import type { Page } from '#contracts/fields';
import type { Reply, RouteKey } from '#contracts/routes';
import { ApiError, hasCode } from './api-error';
import { type Input, send } from './http';
import { holderOf } from './roles';
import { accessToken, currentUser, refreshSession } from './session';

export type Arguments<Key extends RouteKey> =
  object extends Input<Key> ? [input?: Input<Key>] : [input: Input<Key>];

/** Calls a route of the contract, once more with a new access token if this one has expired. */
export async function api<Key extends RouteKey>(
  route: Key,
  ...[input]: Arguments<Key>
): Promise<Reply<Key>> {
  const asker = holderOf(currentUser());
  // An app that was opened offline has no token yet.
  if (asker && !accessToken()) await refreshSession();
  if (asker !== holderOf(currentUser())) throw new ApiError(null);
  const used = accessToken();
  try {
    return await send(route, input, used);
  } catch (error) {
    if (!hasCode(error, 'not-signed-in')) throw error;
    if (accessToken() === used) await refreshSession();
    // Another tab may have signed somebody else in, or the role may have gone. Nothing is done in
    // another's name, or at another school.
    if (!accessToken() || (asker && asker !== holderOf(currentUser()))) throw error;
    return send(route, input, accessToken());
  }
}

/** Follows `nextCursor` to the end of a list. */
export async function allPages<Item>(
  fetchPage: (page: { limit: number; cursor?: string }) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await fetchPage({ limit: 500, cursor });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}

/** The routes that answer with a page of a list. */
export type ListKey = {
  [Key in RouteKey]: Reply<Key> extends Page<unknown> ? Key : never;
}[RouteKey];

/** Calls such a route for every page. */
export function wholeList<Key extends ListKey>(
  route: Key,
  ...[input]: Arguments<Key>
): Promise<Reply<Key>['items']> {
  const parts = (input ?? {}) as { query?: object };
  return allPages<unknown>((page) =>
    api(route, ...([{ ...parts, query: { ...page, ...parts.query } }] as Arguments<Key>)),
  ) as Promise<Reply<Key>['items']>;
}
