import type { Parsed, Reply } from '#contracts/routes';
import { storeTrip } from '#core/safety/trips/store-trip';
import { askConsent } from '#core/safety/trips/tell-families';
import { tellOfTrip } from '#core/safety/trips/tell-staff';
import { lockSending } from '#core/school/circulars/start-circular';
import type { Tx } from '#platform/sql';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import {
  refuseLeader,
  requireAskable,
  requireComingDay,
  requireFreePupils,
  requireOneDay,
} from './trips.policy.js';

/** A second press finds the pupils on the first trip, and so asks nobody twice. */
export async function planTrip(
  tx: Tx,
  caller: StaffCaller,
  { studentIds, asksConsent, ...plan }: Parsed<'POST /trips', 'body'>,
): Promise<Reply<'POST /trips'>> {
  const { schoolId, accountId } = caller;
  requireOneDay(plan);
  requireComingDay(plan.date, (await readSchoolDay(tx, schoolId)).today);
  refuseBarredStaff(caller, studentIds);
  await lockSending(tx, schoolId);
  await requireFreePupils(tx, schoolId, plan, studentIds, 'studentIds');
  const refusal = await refuseLeader(tx, schoolId, plan.leaderId, studentIds);
  if (refusal) throw fieldProblem('invalid-input', 'leaderId', refusal);

  const trip = await storeTrip(tx, schoolId, plan, studentIds);
  await tellOfTrip(tx, trip, 'trip-yours', { to: ['leader'], except: accountId });
  if (!asksConsent) return { id: trip.id, noticeId: null };
  await requireAskable(tx, trip);
  return { id: trip.id, noticeId: await askConsent(tx, trip, caller) };
}
