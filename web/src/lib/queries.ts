import { useQuery, type QueryKey, type UseQueryResult } from '@tanstack/react-query';
import type { Reply, RouteKey } from '#contracts/routes';
import { api, wholeList, type Arguments, type ListKey } from './api';

/** One route's reply. A query that needs any other option calls `useQuery` itself. */
export function useReply<Key extends RouteKey>(
  queryKey: QueryKey,
  route: Key,
  ...input: Arguments<Key>
): UseQueryResult<Reply<Key>> {
  return useQuery({ queryKey, queryFn: () => api(route, ...input) });
}

/** The same for a list, with the items of all its pages. */
export function useList<Key extends ListKey>(
  queryKey: QueryKey,
  route: Key,
  ...input: Arguments<Key>
): UseQueryResult<Reply<Key>['items']> {
  return useQuery({ queryKey, queryFn: () => wholeList(route, ...input) });
}
