import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Site } from '#contracts/operations/demo';
import { api } from '../../../lib/api';

/** What the operator has set for the whole service. */
export function useSite(): UseQueryResult<Site> {
  return useQuery({ queryKey: ['site'], queryFn: () => api('GET /site'), staleTime: Infinity });
}
