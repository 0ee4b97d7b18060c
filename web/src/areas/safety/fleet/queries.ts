import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Reply } from '#contracts/routes';
import { api } from '../../../lib/api';

/** No event says that a register has changed who can be marked late, or that the next run is due. */
const POLL_MS = 20_000;

/** Under `monitoring` it is fetched again less often than at every tick. */
export function useFleet(topic: 'buses' | 'monitoring'): UseQueryResult<Reply<'GET /runs'>> {
  return useQuery({
    queryKey: [topic, 'fleet'],
    queryFn: () => api('GET /runs'),
    refetchInterval: POLL_MS,
  });
}
