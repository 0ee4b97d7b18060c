import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import type { Props } from '../../areas/safety/trips/family-trips';
import { useReply } from '../../lib/queries';

// The Overview must not fail for want of this line, as it may be showing an alarm.
const FamilyTrips = lazy<ComponentType<Props>>(() =>
  import('../../areas/safety/trips/family-trips').catch(() => ({ default: () => null })),
);

/** Fetches its code only if the child has a trip to show. */
export function TripLine({ studentId }: { studentId: string }): ReactElement {
  const all = useReply(['notices', 'trips'], 'GET /family-trips').data?.items;
  const trips = all?.filter((each) => each.studentId === studentId);
  return <Suspense>{trips?.[0] && <FamilyTrips trips={trips} />}</Suspense>;
}
