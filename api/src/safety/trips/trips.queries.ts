import type { Page } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { TripView } from '#contracts/safety/trips';
import { readTrips, type Trip } from '#core/safety/trips/read-trips';
import { type ListedPupil, readListed, readTripPupils } from '#core/safety/trips/trip-pupils';
import { CONSENTS, stateOfTrip, TRIP_STANDINGS, type TripStanding } from '#domain/safety/trip';
import type { Sql } from '#platform/sql';
import { runsSchool } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { readPage } from '../../http/paging.js';
import { isAtHand, refuseLeader } from './trips.policy.js';

type Standing = ListedPupil & { standing: TripStanding };

function tally<Key extends string>(keys: readonly Key[], all: Key[]): Record<Key, number> {
  const pairs = keys.map((key) => [key, all.filter((each) => each === key).length]);
  return Object.fromEntries(pairs) as Record<Key, number>;
}

export async function presentTrip(
  sql: Sql,
  caller: StaffCaller,
  trip: Trip,
  everyone: Standing[],
): Promise<TripView> {
  const { id, schoolId, name, date, leavesAt, returnsAt, leaderId, leaderName } = trip;
  const pupils = everyone.filter(({ studentId }) => !caller.barredFrom.includes(studentId));
  const standings = pupils.map(({ standing }) => standing);
  const state = stateOfTrip(trip, standings, sql.now);
  const isLive = state === 'planned' || state === 'out' || state === 'overdue';
  const studentIds = pupils.map(({ studentId }) => studentId);
  return {
    ...{ id, name, date, leavesAt, returnsAt, state, standings: tally(TRIP_STANDINGS, standings) },
    leader: leaderId ? { id: leaderId, name: leaderName ?? '', phone: trip.leaderPhone } : null,
    needsLeader:
      isLive &&
      runsSchool(caller, schoolId) &&
      (await refuseLeader(sql, schoolId, leaderId, studentIds)) !== null,
    isAtHand: isAtHand(trip, state),
    pupils: pupils.length,
    consents: tally(
      CONSENTS,
      pupils.map(({ consent }) => consent),
    ),
  };
}

/** A trip of an earlier day stays current for as long as it is being chased. */
export async function listTrips(
  sql: Sql,
  caller: StaffCaller,
  { when, ...query }: Parsed<'GET /trips', 'query'>,
): Promise<Page<TripView>> {
  const { schoolId, accountId } = caller;
  const { items: found, nextCursor } = await readPage(
    sql,
    query,
    `select trip.id, jsonb_build_array(
       (date - '2000-01-01') * case when $4 then -1 else 1 end, leaves_at, trip.name, trip.id) as sort_key
     from trip join school on school.id = school_id
     where school_id = $1 and ($2::uuid is null or leader_id = $2)
       and (date < ($3::timestamptz at time zone time_zone)::date and check_at is null) = $4`,
    [schoolId, runsSchool(caller, schoolId) ? null : accountId, sql.now, when === 'past'],
  );
  if (found.length === 0) return { items: [], nextCursor };
  const trips = await readTrips(
    sql,
    found.map(({ id }) => id),
  );
  const listed = Map.groupBy(await readListed(sql, trips), ({ tripId }) => tripId);
  const items = [];
  for (const trip of trips) {
    const own = listed.get(trip.id) ?? [];
    const mayBeOut = own.some(({ isCounted }) => isCounted);
    const pupils = mayBeOut
      ? await readTripPupils(sql, trip)
      : own.map((each): Standing => ({ ...each, standing: 'not-counted' }));
    items.push(await presentTrip(sql, caller, trip, pupils));
  }
  return { items, nextCursor };
}
