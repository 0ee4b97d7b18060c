import { ArrowRight, MapPinned } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import type { TripView } from '#contracts/safety/trips';
import { t } from '#domain/language';
import { isWithTrip } from '#domain/safety/trip';
import { ButtonLink } from '../../../components/button';
import { REGISTER_PATH } from '../../../lib/paths';
import { tripPath } from './paths';
import { useTrip } from './queries';

export interface OwnTripProps {
  trip: TripView;
  today: string;
}

/** With no signal a teacher's app opens on the register, so the way to the trip is there. */
export default function OwnTrip({ trip, today }: OwnTripProps): ReactElement | null {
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
