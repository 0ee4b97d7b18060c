import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Reply } from '#contracts/routes';
import { api } from '../../../lib/api';
import { parseDay, TODAY_REFETCH_MS } from '../../../lib/time';

/** The day and shift that the address names. A wait runs out with no event, so it also asks each minute. */
export function useClosing(address: URLSearchParams): UseQueryResult<Reply<'GET /closing'>> {
  const query = {
    date: parseDay(address.get('date')) ?? undefined,
    shiftId: address.get('shift') ?? undefined,
  };
  return useQuery({
    queryKey: ['day', 'closing', query],
    queryFn: () => api('GET /closing', { query }),
    refetchInterval: TODAY_REFETCH_MS,
  });
}
