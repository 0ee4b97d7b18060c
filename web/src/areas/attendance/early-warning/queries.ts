import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { EarlyWarning, Outlook, WarningView } from '#contracts/attendance/reports';
import { api } from '../../../lib/api';

/** The socket says nothing of a delivery, so one that is under way is asked after. */
function whileSending(warnings: (WarningView | null)[] = []): number | false {
  return warnings.some((warning) => warning?.reach === 'sending') && 10_000;
}

export function useOutlook(id: string, until?: string): UseQueryResult<Outlook> {
  return useQuery({
    queryKey: ['attendance', 'outlook', id, until],
    queryFn: () => api('GET /students/:id/outlook', { params: { id }, query: { until } }),
    // Stays on screen while another date loads, but never under another child's name.
    placeholderData: (previous, query) => (query?.queryKey[2] === id ? previous : undefined),
    refetchInterval: ({ state }) => whileSending(state.data?.warnings),
  });
}

export function useEarlyWarning(classId?: string): UseQueryResult<EarlyWarning> {
  return useQuery({
    queryKey: ['attendance', 'early-warning', classId],
    queryFn: () => api('GET /reports/early-warning', { query: { classId } }),
    refetchInterval: ({ state }) => whileSending(state.data?.items.map((each) => each.lastWarning)),
  });
}
