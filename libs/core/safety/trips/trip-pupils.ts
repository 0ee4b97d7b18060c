import { GRADES } from '#domain/grades';
import { type Consent, consentOf, standingOnTrip, type TripStanding } from '#domain/safety/trip';
import type { Sql } from '#platform/sql';
import { COUNTED_ANSWERS } from '../../school/circulars/circular-sql.js';
import { IS_COUNTED, IS_LISTED } from '../../school/circulars/trip-sql.js';
import { classNameOn } from '../../school/roster/class-name-sql.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { type PupilWhereabouts, readWhereabouts } from '../sightings/read-whereabouts.js';
import type { Trip } from './read-trips.js';

/** SQL: the paper of `trip_pupil p`. It names no guardian, so any bar since then puts it in doubt. */
export const PAPER_AGREES = `case when not exists (
  select from bar where bar.student_id = p.student_id and bar.created_at >= p.paper_at) then p.paper_agrees end`;

export interface ListedPupil {
  tripId: string;
  studentId: string;
  name: string;
  classId: string;
  className: string;
  isCounted: boolean;
  consent: Consent;
  answers: { by: string | null; agrees: boolean; isOnPaper: boolean }[];
}

export interface TripPupil extends ListedPupil {
  standing: TripStanding;
  where: PupilWhereabouts;
}

/** The pupils of those trips who are enrolled on the trip's day, by class and name. */
export async function readListed(sql: Sql, trips: Trip[]): Promise<ListedPupil[]> {
  const rows = await sql.query(
    `select p.trip_id, p.student_id, student.name, e.class_id, ${classNameOn('trip.date')} as "class_name!",
       ${IS_COUNTED} as is_counted, ${PAPER_AGREES} as paper_agrees, p.paper_by
     from trip join trip_pupil p on p.trip_id = trip.id join student on student.id = p.student_id
     join expected_enrolment e on e.student_id = p.student_id and ${enrolledOn('e', 'trip.date')}
     join class on class.id = e.class_id
     where trip.id = any($1) and ${IS_LISTED}
     order by array_position($2::text[], grade), section, student.name, student.id`,
    [trips.map(({ id }) => id), GRADES],
  );
  const given = await sql.query(
    `select trip.id as trip_id, student_id, answered_by as by, answer = 'yes' as "agrees!"
     from trip join ${COUNTED_ANSWERS} a using (circular_id)
     where circular_id = any($1) order by answered_at`,
    [trips.flatMap(({ noticeId }) => noticeId ?? [])],
  );
  const byPupil = Map.groupBy(given, ({ tripId, studentId }) => `${tripId} ${studentId}`);
  return rows.map(({ paperAgrees, paperBy, ...pupil }) => {
    const own = byPupil.get(`${pupil.tripId} ${pupil.studentId}`) ?? [];
    const answers = own.map(({ by, agrees }) => ({ by, agrees, isOnPaper: false }));
    if (paperAgrees !== null) answers.push({ by: paperBy, agrees: paperAgrees, isOnPaper: true });
    return { ...pupil, answers, consent: consentOf(answers) };
  });
}

/** With where each of them is on the trip's day. */
export async function readTripPupils(sql: Sql, trip: Trip): Promise<TripPupil[]> {
  const listed = await readListed(sql, [trip]);
  const studentIds = listed.map(({ studentId }) => studentId);
  const places = await readWhereabouts(sql, studentIds, trip.date);
  return listed.flatMap((pupil) => {
    const where = places.get(pupil.studentId);
    if (!where) return [];
    const standing = standingOnTrip(trip.id, where, where.record.sightings);
    return { ...pupil, where, standing };
  });
}
