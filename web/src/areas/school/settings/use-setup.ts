import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Setup } from '#contracts/school/settings';
import { api } from '../../../lib/api';

export function isComplete(setup: Setup | undefined): boolean {
  return setup !== undefined && Object.values(setup).every(Boolean);
}

/** For the head and the office. Once every step is done it is not asked for again. */
export function useSetup(): UseQueryResult<Setup> {
  return useQuery({
    // Under attendance, so that a colleague's first register ticks the last step as it is saved.
    queryKey: ['attendance', 'setup'],
    queryFn: () => api('GET /school/setup'),
    staleTime: 0,
    enabled: ({ state }) => !isComplete(state.data),
  });
}
