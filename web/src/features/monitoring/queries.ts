import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Monitoring } from '#contracts/alerts';
import { api } from '../../lib/api';

export function useMonitoring(): UseQueryResult<Monitoring> {
  return useQuery({
    queryKey: ['monitoring'],
    queryFn: () => api('GET /monitoring'),
    // Time alone makes a register late, or an alert overdue or delayed, and no event says so.
    refetchInterval: 30_000,
  });
}
