import { randomUUID } from 'node:crypto';
import { UNCOUNTED_MS } from '#domain/safety/trip';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockTrip, type Trip } from './read-trips.js';

export interface Plan {
  name: string;
  details?: string | null;
  date: string;
  leavesAt: string;
  returnsAt: string;
  leaderId: string | null;
}

/** Stores a trip and its list, and tells nobody. The caller has checked the plan. */
export async function storeTrip(
  tx: Tx,
  schoolId: string,
  { name, details, date, leavesAt, returnsAt, leaderId }: Plan,
  studentIds: string[],
): Promise<Trip> {
  const id = randomUUID();
  await tx.query(
    `insert into trip (id, school_id, name, details, date, leaves_at, returns_at, leader_id, created_at)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
    [id, schoolId, name, details, date, leavesAt, returnsAt, leaderId, tx.now],
  );
  const trip = await reloadTrip(tx, id);
  await listPupils(tx, trip, studentIds);
  await bookFirstCheck(tx, trip);
  announceTrip(tx, trip, studentIds);
  return trip;
}

export async function reloadTrip(tx: Tx, id: string): Promise<Trip> {
  const trip = await lockTrip(tx, id);
  if (!trip) throw new Error(`Trip ${id} went while it was locked`);
  return trip;
}

export async function listPupils(tx: Tx, trip: Trip, studentIds: string[]): Promise<void> {
  await tx.query(
    `insert into trip_pupil (school_id, trip_id, student_id)
     select distinct $1::uuid, $2::uuid, unnest($3::uuid[])
     on conflict (trip_id, student_id) do update set removed_at = null`,
    [trip.schoolId, trip.id, studentIds],
  );
}

/** A trip that is planned as it leaves gets the same time to be counted as any other. */
export function bookFirstCheck(tx: Tx, trip: Trip): Promise<void> {
  return bookCheck(tx, trip, new Date(Math.max(+trip.startsAt, +tx.now) + UNCOUNTED_MS));
}

/** Any job that was booked before finds that its time is no longer the trip's, and does nothing. */
export async function bookCheck(tx: Tx, { id, schoolId }: Trip, at: Date | null): Promise<void> {
  await tx.query('update trip set check_at = $2 where id = $1', [id, at]);
  if (at) enqueue(tx, schoolId, 'check-trip', { tripId: id }, at);
}

/** To the office, the leader and, for a change of plan, the families of those pupils. */
export function announceTrip(
  tx: Tx,
  { schoolId, leaderId }: Trip,
  studentIds: string[] = [],
): void {
  announce(tx, schoolId, {
    stale: [
      // No account has the school's id, so with no leader only the office hears.
      { key: 'trips', accountId: leaderId ?? schoolId },
      ...studentIds.map((studentId) => ({ key: 'notices', studentId }) as const),
    ],
  });
}
