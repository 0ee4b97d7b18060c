import { type QueryKey, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { isTransient } from '../../../lib/api-error';

const ATTEMPTS = 3;
const RETRY_MS = 1_000;

/** A query that never goes stale, so a single-use token is sent once however often a page mounts. */
export function useSpendToken<Result>(
  purpose: QueryKey,
  token: string | null,
  spend: (body: { token: string }) => Promise<Result>,
): UseQueryResult<Result> {
  return useQuery({
    queryKey: [...purpose, token],
    queryFn: token ? () => spend({ token }) : skipToken,
    staleTime: 'static',
    retry: (failures, error) => failures < ATTEMPTS - 1 && isTransient(error),
    retryDelay: RETRY_MS,
    retryOnMount: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
}
