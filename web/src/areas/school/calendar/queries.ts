import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ClosureView } from '#contracts/school/settings';
import { allPages, api } from '../../../lib/api';

export function useClosures(): UseQueryResult<ClosureView[]> {
  return useQuery({
    queryKey: ['school', 'closures'],
    queryFn: () => allPages((query) => api('GET /calendar/closures', { query })),
  });
}
