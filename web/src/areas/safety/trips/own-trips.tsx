import { ArrowRight, MapPinned } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import type { User } from '#contracts/accounts/accounts';
import type { TripView } from '#contracts/safety/trips';
import { t } from '#domain/language';
import { isWithTrip } from '#domain/safety/trip';
import { ButtonLink } from '../../../components/button';
import { REGISTER_PATH } from '../../../lib/paths';
import { holderOf } from '../../../lib/roles';
import { onDevice } from '../../attendance/offline/device';
import { useSchoolOrKept } from '../../attendance/registers/queries';
import { tripPath } from './paths';
import { useTrip, useTrips } from './queries';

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
    .map((trip) => <OwnTrip key={trip.id} trip={trip} today={today} />);
}

/** With no signal a teacher's app opens on the register, so the way to the trip is there. */
function OwnTrip({ trip, today }: { trip: TripView; today: string }): ReactElement | null {
  const isOut = useTrip(trip.id, today).data?.items.some(({ standing }) => isWithTrip(standing));
  const { pathname } = useLocation();
  const isDue = isOut === true || (trip.date === today && trip.state !== 'back');
  if (!isDue || pathname !== REGISTER_PATH) return null;
  return (
    <ButtonLink to={tripPath(trip.id)} variant="accent" icon={MapPinned} className="mb-3 w-full">
      <span className="flex-1 truncate py-1 text-left">
        {t('Your trip: {{name}}', { name: trip.name })}
      </span>
      <ArrowRight size={18} />
    </ButtonLink>
  );
}
