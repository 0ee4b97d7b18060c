import type { Parsed } from '#contracts/routes';
import { bringLeaderIntoSearches } from '#core/safety/trips/follow-sightings';
import type { Trip } from '#core/safety/trips/read-trips';
import {
  announceTrip,
  bookFirstCheck,
  listPupils,
  type Plan,
  reloadTrip,
} from '#core/safety/trips/store-trip';
import { askConsent, tellOfNewTimes } from '#core/safety/trips/tell-families';
import { tellOfTrip } from '#core/safety/trips/tell-staff';
import { type ListedPupil, readListed, readTripPupils } from '#core/safety/trips/trip-pupils';
import { setMembers } from '#core/school/circulars/set-members';
import { lockCircular } from '#core/school/circulars/settle';
import { lockSending } from '#core/school/circulars/start-circular';
import { lockClasses } from '#core/school/roster/lock-classes';
import { t } from '#domain/language';
import { MOST_ON_TRIP } from '#domain/trips';
import type { Tx } from '#platform/sql';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import {
  findTrip,
  lockOwnTrip,
  refuseLeader,
  requireAskable,
  requireComingDay,
  requireFreePupils,
  requireOneDay,
} from './trips.policy.js';

type Change = Parsed<'PATCH /trips/:id', 'body'>;

const idsOf = (pupils: ListedPupil[]): string[] => pupils.map(({ studentId }) => studentId);

export async function changeTrip(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  change: Change,
): Promise<void> {
  const { add = [], remove = [], askAgain = false, ...fields } = change;
  refuseBarredStaff(caller, [...add, ...remove]);
  await lockSending(tx, caller.schoolId);
  // A new leader joins the searches that are on, which their classes' locks guard.
  if (fields.leaderId) {
    const pupils = await readListed(tx, [await findTrip(tx, caller, id)]);
    await lockClasses(
      tx,
      pupils.map(({ classId }) => classId),
    );
  }
  const old = await lockOwnTrip(tx, caller, id);
  const plan = { ...old, ...fields };
  const before = await readListed(tx, [old]);
  await checkChange(tx, old, plan, change, before);

  await savePlan(tx, old, plan);
  await tx.query(
    `update trip_pupil set removed_at = $3, paper_agrees = null, paper_by = null, paper_at = null
     where trip_id = $1 and student_id = any($2)`,
    [id, remove, tx.now],
  );
  await listPupils(tx, old, add);
  const trip = await reloadTrip(tx, id);
  const after = await readListed(tx, [trip]);
  announceTrip(tx, trip, [...new Set(idsOf([...before, ...after]))]);

  const isMoved = trip.date !== old.date;
  const isRetimed = trip.leavesAt !== old.leavesAt || trip.returnsAt !== old.returnsAt;
  if (isMoved || isRetimed) await bookFirstCheck(tx, trip);
  // What was signed for one day, or for one plan, is no consent to another.
  if (isMoved || (askAgain && old.noticeId))
    await tx.query(
      'update trip_pupil set paper_agrees = null, paper_by = null, paper_at = null where trip_id = $1',
      [id],
    );
  if (askAgain || (isMoved && old.noticeId)) {
    await requireAskable(tx, trip);
    await askConsent(tx, trip, caller);
  } else if (trip.noticeId) {
    const circular = await lockCircular(tx, trip.noticeId);
    if (circular && add.length + remove.length > 0) await setMembers(tx, circular, idsOf(after));
    if (isRetimed) await tellOfNewTimes(tx, trip, caller);
  }

  const whom = { to: ['leader' as const], except: caller.accountId };
  const isHandedOn = trip.leaderId !== old.leaderId;
  if (isHandedOn || isMoved || isRetimed) await tellOfTrip(tx, trip, 'trip-yours', whom);
  if (!isHandedOn) return;
  await tellOfTrip(tx, old, 'trip-off', whom);
  announceTrip(tx, old);
  await bringLeaderIntoSearches(tx, trip, await readTripPupils(tx, trip));
}

async function checkChange(
  tx: Tx,
  old: Trip,
  plan: Plan,
  { add = [], remove = [], askAgain, leaderId }: Change,
  before: ListedPupil[],
): Promise<void> {
  const { schoolId } = old;
  const counted = before.filter(({ isCounted }) => isCounted);
  if (old.cancelledAt && counted.length === 0)
    throw new Problem('locked', t('This trip is cancelled'));
  requireOneDay(plan);
  if (plan.date !== old.date || askAgain || add.length > 0) requireComingDay(plan.date, old.today);
  if (counted.length > 0 && (plan.date !== old.date || askAgain))
    throw new Problem('locked', t('This trip has already left'));
  const gone = counted.find(({ studentId }) => remove.includes(studentId));
  if (gone) {
    const why = t('Already counted on this trip: {{name}}.', { name: gone.name });
    throw fieldProblem('locked', 'remove', why);
  }

  const staying = idsOf(before).filter((id) => !remove.includes(id));
  const all = [...new Set([...staying, ...add])];
  if (all.length > MOST_ON_TRIP) {
    const why = t('A trip takes at most {{max}} pupils.', { max: MOST_ON_TRIP });
    throw fieldProblem('invalid-input', 'add', why);
  }
  await requireFreePupils(tx, schoolId, plan, add, 'add');
  // A trip that is running late must be able to say so.
  if (counted.length === 0) await requireFreePupils(tx, schoolId, plan, staying, 'date');
  const isLeaderInQuestion = leaderId !== undefined || (add.length > 0 && plan.leaderId !== null);
  const refusal = isLeaderInQuestion && (await refuseLeader(tx, schoolId, plan.leaderId, all));
  if (refusal) throw fieldProblem('invalid-input', 'leaderId', refusal);
}

async function savePlan(tx: Tx, old: Trip, plan: Plan): Promise<void> {
  const { name, details, date, leavesAt, returnsAt, leaderId } = plan;
  const former = old.leaderId && old.leaderId !== leaderId ? { [old.leaderId]: tx.now } : {};
  await tx.query(
    `update trip set name = $2, details = $3, date = $4, leaves_at = $5, returns_at = $6, leader_id = $7,
       former_leaders = former_leaders || $8::jsonb
     where id = $1`,
    [old.id, name, details, date, leavesAt, returnsAt, leaderId, JSON.stringify(former)],
  );
}
