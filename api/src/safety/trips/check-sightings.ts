import { readTrips, type Trip } from '#core/safety/trips/read-trips';
import { IS_COUNTED } from '#core/school/circulars/trip-sql';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Sql } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { actsForTrip } from './trips.policy.js';

interface Given {
  field: string;
  studentId: string;
  tripId?: string;
  isReturn?: boolean;
  observedAt: Date;
  date: string;
}

/** A leader who was replaced can still hand in what their phone recorded until then. */
function mayCount(caller: StaffCaller, trip: Trip, observedAt: Date): boolean {
  const until = (trip.formerLeaders as Partial<Record<string, string>>)[caller.accountId];
  const wasLeader = caller.schoolId === trip.schoolId && +observedAt < Date.parse(until ?? '');
  return wasLeader || actsForTrip(caller, trip);
}

/**
 * Refuses a trip's sighting that the caller may not record. One that is observed after midnight gets
 * the trip's day, so that a late return says nothing about the next morning.
 *
 * A count is kept even if the trip has been cancelled, the pupil taken off its list or her consent
 * withdrawn: a phone with no signal cannot know that, and the child is on the bus.
 */
export async function checkTripSightings<Each extends Given>(
  sql: Sql,
  caller: StaffCaller,
  given: Each[],
): Promise<Each[]> {
  const stray = given.find(({ isReturn, tripId }) => isReturn && !tripId);
  if (stray)
    throw fieldProblem('invalid-input', `${stray.field}.isReturn`, t('goes only with tripId'));
  const ids = [...new Set(given.flatMap(({ tripId }) => tripId ?? []))];
  if (ids.length === 0) return given;
  const trips = await readTrips(sql, ids);
  const rows = await sql.query(
    `select trip_id, student_id, ${IS_COUNTED} as is_counted from trip_pupil p where trip_id = any($1)`,
    [ids],
  );
  const isCounted = new Map(rows.map((row) => [`${row.tripId} ${row.studentId}`, row.isCounted]));
  // A phone that is found next morning sends the departure and the return together.
  const leaving = new Set(
    given.map(({ tripId, studentId, date }) => `${tripId ?? ''} ${studentId} ${date}`),
  );

  return given.map((each) => {
    const { field, tripId, studentId, date } = each;
    if (!tripId) return each;
    const trip = trips.find(({ id }) => id === tripId);
    if (!trip || !mayCount(caller, trip, each.observedAt))
      throw fieldProblem('not-found', `${field}.tripId`, t('is not a trip that you lead'));
    const key = `${tripId} ${studentId}`;
    if (!isCounted.has(key)) {
      const why = t('is not on the list of this trip. Ask the office to add the pupil.');
      throw fieldProblem('not-found', `${field}.studentId`, why);
    }
    const hasLeft = isCounted.get(key) === true || leaving.has(`${key} ${trip.date}`);
    if (date < trip.date || (date > trip.date && !hasLeft)) {
      const why = t('is a trip of {{day}}', { day: formatDay(trip.date) });
      throw fieldProblem('invalid-input', `${field}.tripId`, why);
    }
    return { ...each, date: trip.date, isInCare: true };
  });
}
