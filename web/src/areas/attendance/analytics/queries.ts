import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { PeriodQuery, SchoolTrend, ScopeQuery, Trend } from '#contracts/attendance/analytics';
import { api } from '../../../lib/api';

/** A reply with what was asked, since the last one stays on screen while the next loads. */
export type Answered<Reply, Query> = Reply & { asked: Query };

export function useSchoolTrend(
  query: ScopeQuery,
): UseQueryResult<Answered<SchoolTrend, ScopeQuery>> {
  return useQuery({
    queryKey: ['attendance', 'analytics', query],
    queryFn: async () => ({ ...(await api('GET /analytics/attendance', { query })), asked: query }),
    placeholderData: keepPreviousData,
  });
}

export function usePupilTrend(
  id: string,
  query: PeriodQuery,
): UseQueryResult<Answered<Trend, PeriodQuery>> {
  return useQuery({
    queryKey: ['attendance', 'analytics', id, query],
    queryFn: async () => ({
      ...(await api('GET /students/:id/analytics', { params: { id }, query })),
      asked: query,
    }),
    placeholderData: keepPreviousData,
  });
}
