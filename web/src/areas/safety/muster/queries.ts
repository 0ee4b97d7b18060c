import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ListedPupil, MusterRecord } from '#contracts/safety/musters';
import { api, wholeList } from '../../../lib/api';
import { queryClient } from '../../../lib/query-client';

const COUNT_EVERY_MS = 2_000;
/** The socket tells a teacher only of their own classes, and a guard of none. */
const LIST_EVERY_MS = 15_000;

/** It reads the whole school, and the office hears of ticks each second, so it waits its turn. */
export function useRecord(id: string): UseQueryResult<MusterRecord> {
  return useQuery({
    queryKey: ['day', 'muster', id],
    queryFn: async ({ queryKey }) => {
      const age = Date.now() - (queryClient.getQueryState(queryKey)?.dataUpdatedAt ?? 0);
      if (age < COUNT_EVERY_MS)
        await new Promise((resolve) => setTimeout(resolve, COUNT_EVERY_MS - Math.max(0, age)));
      return api('GET /musters/:id', { params: { id } });
    },
  });
}

/** Only the lines on the screen: one class, or a search's matches. */
export function useStandings(
  id: string | undefined,
  query: { classId: string } | { studentIds: string },
): UseQueryResult<ListedPupil[]> {
  return useQuery({
    queryKey: ['day', 'muster', id, query],
    queryFn: () => wholeList('GET /musters/:id/pupils', { params: { id: id ?? '' }, query }),
    enabled: id !== undefined && Object.values(query).every(Boolean),
    refetchInterval: LIST_EVERY_MS,
  });
}
