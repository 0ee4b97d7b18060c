import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Monitoring } from '#contracts/safety/monitoring';
import { api } from '../../../lib/api';

export function useMonitoring(): UseQueryResult<Monitoring> {
  return useQuery({
    queryKey: ['monitoring'],
    queryFn: () => api('GET /monitoring'),
    // Time alone makes a register late, or an alert overdue or delayed, and no event says so.
    refetchInterval: 30_000,
  });
}

/** Asked of the API, since a worker that hangs sends no event. */
export function useDelayedSince(): string | null {
  const { data } = useQuery({
    queryKey: ['monitoring', 'delay'],
    queryFn: () => api('GET /alert-delay'),
    refetchInterval: 15_000,
  });
  return data?.delayedSince ?? null;
}
