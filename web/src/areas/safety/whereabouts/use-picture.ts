import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Picture } from '#contracts/safety/whereabouts';
import { api } from '../../../lib/api';

/** A bell, or the end of a shift, moves pupils to another group, and no event says so. */
export const BELLS_MS = 60_000;

export function usePicture(): UseQueryResult<Picture> {
  return useQuery({
    queryKey: ['picture'],
    queryFn: () => api('GET /monitoring/picture'),
    refetchInterval: BELLS_MS,
  });
}
