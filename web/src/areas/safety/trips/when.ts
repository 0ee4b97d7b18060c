import type { TripView } from '#contracts/safety/trips';
import { formatDay } from '#domain/days';
import { formatClock } from '../../../lib/time';

export function whenOf(trip: Pick<TripView, 'date' | 'leavesAt' | 'returnsAt'>): string {
  return `${formatDay(trip.date)}, ${formatClock(trip.leavesAt)} – ${formatClock(trip.returnsAt)}`;
}
