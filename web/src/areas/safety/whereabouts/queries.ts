import type { UseQueryResult } from '@tanstack/react-query';
import type { WhereaboutsView } from '#contracts/safety/sightings';
import { useReply } from '../../../lib/queries';

/** `today` is in the key so that a page left open overnight asks again. */
export function useWhereabouts(id: string, today: string): UseQueryResult<WhereaboutsView> {
  return useReply(['day', 'whereabouts', id, today], 'GET /students/:id/whereabouts', {
    params: { id },
  });
}

export function hasCome(where: WhereaboutsView | undefined): boolean {
  return !['not-arrived', 'missing', 'checking'].includes(where?.state ?? 'not-arrived');
}
