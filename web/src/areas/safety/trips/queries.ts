import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { TripDetail } from '#contracts/safety/trips';
import { isWithTrip } from '#domain/safety/trip';
import { api } from '../../../lib/api';
import { type OrKept, useKeptList } from '../../attendance/offline/kept';
import { useUnsentSightings } from '../../attendance/offline/post-sightings';
import { keepPhotos } from '../../school/custody/photo';
import { withUnsent } from './lines';

/** A guardian's answer is no news to the socket of a leader who does not teach the child. */
const ANSWERS_MS = 30_000;

export interface Trip extends TripDetail {
  /** Some of its counts are saved on this device, and nowhere else. */
  isWaiting: boolean;
}

/** A trip as this device knows it. It keeps the list and its photos. */
export function useTrip(id: string, today: string): OrKept<Trip> {
  const fetched = useQuery({
    queryKey: ['day', 'trip', id, today],
    queryFn: () => api('GET /trips/:id', { params: { id } }),
    refetchInterval: ({ state }) => (state.data?.state === 'planned' ? ANSWERS_MS : false),
  });
  useEffect(() => {
    if (!fetched.data?.isAtHand) return;
    const pupils = fetched.data.items.map(({ custody }) => custody);
    const adults = pupils.flatMap((custody) => custody.adults);
    const barred = adults.filter(({ standing }) => standing === 'barred');
    void keepPhotos([...barred, ...pupils, ...adults].map(({ photoId }) => photoId));
  }, [fetched.data]);
  const query = useKeptList(fetched, 'trip', today, id);
  const waiting = useUnsentSightings().filter(({ tripId }) => tripId === id);
  if (!query.data) return { ...query, data: undefined };

  const isOld = query.isKept && query.data.date < today;
  const items = query.data.items
    .map((row) => withUnsent(row, waiting))
    .map((row) => (isOld && !isWithTrip(row.standing) ? { ...row, guardians: [] } : row));
  return { ...query, data: { ...query.data, items, isWaiting: waiting.length > 0 } };
}
