import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { useSchoolOrKept } from '../../attendance/registers/queries';
import { type Trip, useTrip } from './queries';

export interface TripProps {
  trip: Trip;
  school: SchoolView;
  /** Whether it is the device's copy, for want of an answer from the server. */
  isKept: boolean;
}

interface Props {
  children: (props: TripProps) => ReactElement;
}

const FAILURE = t('The trip could not be loaded');

/** The trip that the address names, with or without a signal. */
export function WithTrip({ children }: Props): ReactElement {
  return (
    <Loaded query={useSchoolOrKept()} failure={FAILURE} rows={8}>
      {(school) => <Asked school={school}>{children}</Asked>}
    </Loaded>
  );
}

function Asked({ school, children }: Props & { school: SchoolView }): ReactElement {
  const query = useTrip(useParams().tripId ?? '', school.today);
  return (
    <Loaded query={query} failure={FAILURE} rows={8}>
      {(trip) => children({ trip, school, isKept: query.isKept })}
    </Loaded>
  );
}
