import type { UseQueryResult } from '@tanstack/react-query';
import type { PupilPasses } from '#contracts/safety/passes';
import { useReply } from '../../../lib/queries';

export function usePupilPasses(id: string): UseQueryResult<PupilPasses> {
  return useReply(['gate', 'passes', id], 'GET /students/:id/passes', { params: { id } });
}
