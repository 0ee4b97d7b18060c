import { randomUUID } from 'node:crypto';
import type { Tx } from '#platform/sql';
import { listPupils, type Plan, reloadTrip } from './store-trip.js';

/**
 * A trip with consent on paper, about which nobody is chased unless it is counted out. It takes the
 * place of earlier ones of its name that were never counted, and is added only once a day.
 */
export async function addQuietTrip(
  tx: Tx,
  schoolId: string,
  { name, date, leavesAt, returnsAt, leaderId }: Plan,
  { studentIds, agreeing, by }: { studentIds: string[]; agreeing: string[]; by: string },
): Promise<void> {
  await tx.query(
    `delete from trip where (school_id, name) = ($1, $2) and date < $3
       and not exists (select from sighting where trip_id = trip.id)`,
    [schoolId, name, date],
  );
  const [added] = await tx.query(
    `insert into trip (id, school_id, name, date, leaves_at, returns_at, leader_id, created_at)
     select $1, $2, $3, $4, $5, $6, (select account_id from staff where (school_id, account_id) = ($2, $7)), $8
     where not exists (select from trip where (school_id, name, date) = ($2::uuid, $3::text, $4::date))
     returning id`,
    [randomUUID(), schoolId, name, date, leavesAt, returnsAt, leaderId, tx.now],
  );
  if (!added) return;
  await listPupils(tx, await reloadTrip(tx, added.id), studentIds);
  await tx.query(
    `update trip_pupil set paper_agrees = true, paper_by = $3, paper_at = $4
     where trip_id = $1 and student_id = any($2)`,
    [added.id, agreeing, by, tx.now],
  );
}

/** For the demo's reset, once that day's sightings have gone: its trips, and those planned on it. */
export async function forgetDayTrips(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.query(
    `delete from trip using school where school.id = $1 and trip.school_id = $1
       and (date = $2 or date > $2 and (trip.created_at at time zone time_zone)::date = $2)`,
    [schoolId, date],
  );
}
