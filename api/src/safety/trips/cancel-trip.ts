import { announceTrip, bookCheck } from '#core/safety/trips/store-trip';
import { stopAsking, tellOfCancelling } from '#core/safety/trips/tell-families';
import { tellOfTrip } from '#core/safety/trips/tell-staff';
import { readListed } from '#core/safety/trips/trip-pupils';
import { t } from '#domain/language';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { Problem } from '../../http/problem.js';
import { lockOwnTrip } from './trips.policy.js';

export async function cancelTrip(tx: Tx, caller: StaffCaller, id: string): Promise<void> {
  const trip = await lockOwnTrip(tx, caller, id);
  const pupils = await readListed(tx, [trip]);
  if (pupils.some(({ isCounted }) => isCounted))
    throw new Problem('locked', t('This trip has already left'));
  if (trip.cancelledAt) return;
  await tx.query('update trip set cancelled_at = $2 where id = $1', [id, tx.now]);
  await bookCheck(tx, trip, null);
  await stopAsking(tx, trip);
  const studentIds = pupils.map(({ studentId }) => studentId);
  announceTrip(tx, trip, studentIds);
  if (trip.date < trip.today) return;
  if (trip.noticeId) await tellOfCancelling(tx, trip, caller);
  await tellOfTrip(tx, trip, 'trip-off', { to: ['leader'], except: caller.accountId });
}
