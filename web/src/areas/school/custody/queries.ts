import type { UseQueryResult } from '@tanstack/react-query';
import type { Collectors } from '#contracts/school/collectors';
import { useReply } from '../../../lib/queries';

export function useCollectors(id: string): UseQueryResult<Collectors> {
  return useReply(['roster', 'collectors', id], 'GET /students/:id/collectors', { params: { id } });
}
