import { isWithTrip, OVERDUE_MS } from '#domain/safety/trip';
import type { Tx } from '#platform/sql';
import { markOnDuty, takeBackOnDuty } from '../../attendance/marks/on-duty.js';
import { addReporter } from '../issues/add-reporter.js';
import type { NewSighting } from '../sightings/store-sightings.js';
import { lockTrip, type Trip } from './read-trips.js';
import { announceTrip, bookCheck } from './store-trip.js';
import { tellOfTrip } from './tell-staff.js';
import { readTripPupils, type TripPupil } from './trip-pupils.js';

/** A phone that finds a signal sends its counts one after another, and the last may be the return. */
const UPLOAD_MS = 5 * 60_000;

/** What one day's new sightings mean for the trips that their pupils are on. The classes are locked. */
export async function followTripSightings(
  tx: Tx,
  schoolId: string,
  date: string,
  fresh: NewSighting[],
): Promise<void> {
  const found = await tx.query(
    `select id from trip where (school_id, date) = ($1, $2) and exists (
       select from sighting where trip_id = trip.id and student_id = any($3)) order by id`,
    [schoolId, date, fresh.map(({ studentId }) => studentId)],
  );
  for (const { id } of found) {
    const trip = await lockTrip(tx, id);
    if (trip) await follow(tx, trip, fresh);
  }
}

async function follow(tx: Tx, trip: Trip, fresh: NewSighting[]): Promise<void> {
  const pupils = await readTripPupils(tx, trip);
  const freshIds = new Set(fresh.map(({ id }) => id));
  const counts = pupils.map((pupil) => {
    const all = pupil.where.record.sightings.filter(
      ({ tripId, source, kind }) => tripId === trip.id && source === 'trip' && kind === 'seen',
    );
    const seen = all.filter(({ isVoided }) => !isVoided);
    const voided = all.some(({ voidedBy }) => voidedBy && freshIds.has(voidedBy.id)) ? all : [];
    const news = seen.filter(({ id }) => freshIds.has(id));
    return { pupil, news, voided, isFirst: news.length === seen.length };
  });

  const counted = counts.flatMap(({ pupil, news: [first], isFirst }) =>
    first ? { ...pupil, isFirst, markedBy: first.madeBy, takenAt: first.observedAt } : [],
  );
  if (counted.length > 0) await markOnDuty(tx, trip, counted);
  for (const { pupil, voided } of counts) {
    const times = voided.map(({ observedAt }) => observedAt);
    const by = voided.at(-1)?.voidedBy?.madeBy ?? null;
    if (times.length > 0 && !pupil.isCounted) await takeBackOnDuty(tx, trip, pupil, times, by);
  }

  // A school that keeps its forms outside Haazir has no consent on record for anybody.
  const isAsked =
    Boolean(trip.noticeId ?? trip.cancelledAt) || pupils.some(({ answers }) => answers.length > 0);
  const about = counted.filter(({ isFirst, consent }) => isFirst && consent !== 'yes');
  if (isAsked && about[0])
    await tellOfTrip(tx, trip, 'trip-no-consent', {
      to: ['office'],
      about,
      except: about[0].markedBy,
    });

  // Only their classes are locked.
  const sighted = pupils.filter((pupil) =>
    fresh.some((each) => each.studentId === pupil.studentId),
  );
  await bringLeaderIntoSearches(tx, trip, sighted);
  const isOut = pupils.some(({ standing }) => isWithTrip(standing));
  if (isOut && !trip.checkAt)
    await bookCheck(tx, trip, new Date(Math.max(+trip.endsAt + OVERDUE_MS, +tx.now + UPLOAD_MS)));
  if (!isOut && pupils.some(({ isCounted }) => isCounted)) await bookCheck(tx, trip, null);
  announceTrip(tx, trip);
}

/** The ladder knows only a pupil's class, and it is the leader who can look for her. */
export async function bringLeaderIntoSearches(
  tx: Tx,
  trip: Trip,
  pupils: TripPupil[],
): Promise<void> {
  const missing = pupils.filter(({ standing }) => standing === 'missing');
  if (!trip.leaderId || missing.length === 0) return;
  const issueIds = missing.flatMap(({ where }) => where.search?.issueId ?? []);
  const added = await addReporter(tx, trip.schoolId, issueIds, trip.leaderId);
  const about = missing.filter(({ studentId }) => added.includes(studentId));
  if (about.length > 0) await tellOfTrip(tx, trip, 'trip-search', { to: ['leader'], about });
}
