import { useQuery } from '@tanstack/react-query';
import type { TripView } from '#contracts/safety/trips';
import { wholeList } from '../../../lib/api';
import { type OrKept, useKeptList } from '../../attendance/offline/kept';

/** Today's, coming and unfinished trips. */
export function useTrips(today: string): OrKept<TripView[]> {
  const query = useQuery({
    queryKey: ['trips', 'current', today],
    queryFn: () => wholeList('GET /trips'),
  });
  return useKeptList(query, 'trips', today);
}
