import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { Section } from '../../../components/page';
import { TRIPS_PATH } from '../../../lib/paths';
import { useTrips } from './use-trips';
import { TripLines } from './trip-line';

const MOST_COMING = 2;

/** For the Overview: all of today's and unfinished trips, and the next few. With none it is nothing. */
export function ComingTrips({ today }: { today: string }): ReactElement | null {
  const trips = useTrips(today).data?.filter(({ state }) => state !== 'cancelled') ?? [];
  const shown = trips.slice(0, trips.filter(({ date }) => date <= today).length + MOST_COMING);
  if (shown.length === 0) return null;
  const all = (
    <Link to={TRIPS_PATH} className="link -my-2 flex min-h-11 items-center">
      {t('All trips')}
    </Link>
  );
  return (
    <Section title={t('Trips')} aside={all}>
      <TripLines trips={shown} label={t('Trips')} />
    </Section>
  );
}
