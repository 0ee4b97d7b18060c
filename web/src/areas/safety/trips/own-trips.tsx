import { type ComponentType, lazy, type ReactElement, Suspense, useEffect } from 'react';
import type { User } from '#contracts/accounts/accounts';
import { holderOf } from '../../../lib/roles';
import { onDevice } from '../../attendance/offline/device';
import { useSchoolOrKept } from '../../attendance/registers/queries';
import type { OwnTripProps } from './own-trip';
import { useTrips } from './use-trips';

// Only a trip's leader fetches this, and no screen may fail for want of it.
const OwnTrip = lazy<ComponentType<OwnTripProps>>(() =>
  import('./own-trip').catch(() => ({ default: () => null })),
);

/** A kept list has guardians' numbers, so it goes when its trip is over or is somebody else's. */
async function keepOnlyTrips(holder: string, ids: string[]): Promise<void> {
  await onDevice(async (db) => {
    for (const key of await db.getAllKeys('kept'))
      if (key[0] === holder && key[1] === 'trip' && !ids.includes(key[2]))
        await db.delete('kept', key);
  }).catch(() => undefined);
}

/** On every school screen: keeps the lists of the trips that this person is about to lead. */
export default function OwnTrips({ user }: { user: User }): ReactElement | undefined {
  const today = useSchoolOrKept().data?.today;
  return today ? <Trips user={user} today={today} /> : undefined;
}

function Trips({ user, today }: { user: User; today: string }): ReactElement[] | undefined {
  const holder = holderOf(user);
  const { data, isKept } = useTrips(today);
  useEffect(() => {
    const ids = data?.flatMap(({ id, isAtHand }) => (isAtHand ? id : []));
    if (ids && !isKept) void keepOnlyTrips(holder, ids);
  }, [holder, data, isKept]);
  return data
    ?.filter(({ leader, isAtHand }) => isAtHand && leader?.id === user.id)
    .map((trip) => (
      <Suspense key={trip.id}>
        <OwnTrip trip={trip} today={today} />
      </Suspense>
    ));
}
