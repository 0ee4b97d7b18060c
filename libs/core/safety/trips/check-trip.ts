import { HEAD_CHASED_MS, isWithTrip, nextChase, OVERDUE_MS } from '#domain/safety/trip';
import type { Tx } from '#platform/sql';
import { lockTrip } from './read-trips.js';
import { announceTrip, bookCheck } from './store-trip.js';
import { tellOfTrip } from './tell-staff.js';
import { readTripPupils } from './trip-pupils.js';

/**
 * Chases a trip that has not been counted out, or has not come back. Only staff hear of it, since
 * traffic or a dead phone is likeliest.
 */
export async function checkTrip(tx: Tx, { tripId }: { tripId: string }): Promise<void> {
  const trip = await lockTrip(tx, tripId);
  if (!trip?.checkAt || trip.checkAt > tx.now) return;
  const pupils = await readTripPupils(tx, trip);
  const late = +tx.now - +trip.endsAt;
  const isUncounted = !trip.cancelledAt && pupils.every(({ isCounted }) => !isCounted);
  // A missing child has a ladder of her own.
  const out = pupils.filter(({ standing }) => standing === 'out');

  if (late < OVERDUE_MS) {
    if (isUncounted && pupils.length > 0)
      await tellOfTrip(tx, trip, 'trip-uncounted', { to: ['leader', 'office'] });
  } else if (out.length > 0) {
    const head = late < HEAD_CHASED_MS ? [] : (['head'] as const);
    await tellOfTrip(tx, trip, 'trip-overdue', { to: ['leader', 'office', ...head], about: out });
  }
  const isOver = late >= OVERDUE_MS && !pupils.some(({ standing }) => isWithTrip(standing));
  await bookCheck(tx, trip, isOver ? null : nextChase(trip.endsAt, tx.now));
  announceTrip(tx, trip);
}
