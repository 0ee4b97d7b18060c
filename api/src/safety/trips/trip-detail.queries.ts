import type { TripDetail, TripRow } from '#contracts/safety/trips';
import { readTripPupils, type TripPupil } from '#core/safety/trips/trip-pupils';
import { readCustody } from '#core/school/custody/read-custody';
import { isWithTrip } from '#domain/safety/trip';
import { Issue } from '#platform/entities/issues';
import type { Sql } from '#platform/sql';
import { runsSchool } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { findTrip } from './trips.policy.js';
import { presentTrip } from './trips.queries.js';

/** All that the leader's phone keeps. */
export async function readTripDetail(
  sql: Sql,
  caller: StaffCaller,
  id: string,
): Promise<TripDetail> {
  const trip = await findTrip(sql, caller, id);
  const pupils = (await readTripPupils(sql, trip)).filter(
    ({ studentId }) => !caller.barredFrom.includes(studentId),
  );
  const view = await presentTrip(sql, caller, trip, pupils);
  const isOffice = runsSchool(caller, trip.schoolId);
  // After its day, a trip that nobody has closed gives the leader only the pupils who are still out.
  const isInCare = ({ standing }: TripPupil): boolean =>
    isOffice || (view.isAtHand && (trip.date >= trip.today || isWithTrip(standing)));
  return {
    ...view,
    details: trip.details,
    noticeId: trip.noticeId,
    items: await readRows(sql, trip.date, pupils, isInCare),
    counts: countsOf(id, pupils),
    may: {
      change: isOffice && ['planned', 'never-left', 'out', 'overdue'].includes(view.state),
      cancel: isOffice && ['planned', 'never-left'].includes(view.state),
    },
  };
}

async function readRows(
  sql: Sql,
  date: string,
  pupils: TripPupil[],
  isInCare: (pupil: TripPupil) => boolean,
): Promise<TripRow[]> {
  const studentIds = pupils.map(({ studentId }) => studentId);
  const custodies = await readCustody(sql, studentIds);
  const numbers = await sql.query(
    `select student_id as "student_id!", name, number.phone as "phone!"
     from reachable_contact r,
       lateral (select coalesce(r.roster_phone, r.phone) as phone union select coalesce(r.own_phone, r.phone)) number
     where student_id = any($1) and kind = 'guardian' and number.phone is not null
     order by position, number.phone is distinct from r.roster_phone`,
    [pupils.filter(isInCare).map(({ studentId }) => studentId)],
  );
  const guardians = Map.groupBy(numbers, ({ studentId }) => studentId);
  // The school's mark, if there is one, outranks the family's.
  const marks = await sql.query(
    `select distinct on (student_id) student_id, status in ('absent', 'leave') as "is_away!"
     from mark where student_id = any($1) and date = $2 order by student_id, side <> 'school'`,
    [studentIds, date],
  );
  const away = new Set(marks.flatMap(({ studentId, isAway }) => (isAway ? studentId : [])));
  const heldIds = pupils.flatMap(({ where }) => (where.search?.isHeld ? where.search.issueId : []));
  const held = heldIds.length > 0 ? await sql.em.find(Issue, heldIds) : [];

  return pupils.flatMap((pupil): TripRow[] => {
    const { studentId, name, className, consent, answers, standing, where } = pupil;
    const custody = custodies.get(studentId);
    if (!custody) return [];
    const release = where.record.sightings.findLast(
      ({ kind, isVoided }) => kind === 'released' && !isVoided,
    );
    const heldUntil = held.find(({ id }) => id === where.search?.issueId)?.heldUntil?.toISOString();
    return [
      {
        ...{ studentId, name, className, consent, answers, standing, whereabouts: where.state },
        isAway: away.has(studentId),
        handedTo: standing === 'handed-over' ? (release?.toName ?? null) : null,
        search: where.search && { issueId: where.search.issueId, heldUntil: heldUntil ?? null },
        custody: isInCare(pupil) ? custody : { ...custody, askOffice: false, adults: [] },
        guardians: (guardians.get(studentId) ?? []).map(({ studentId: _, ...each }) => each),
      },
    ];
  });
}

/** A count is what one person recorded at one moment. */
function countsOf(tripId: string, pupils: TripPupil[]): TripDetail['counts'] {
  const sightings = pupils
    .flatMap(({ where }) => where.record.sightings)
    .filter((each) => each.tripId === tripId && !each.isVoided)
    .sort((a, b) => +a.observedAt - +b.observedAt);
  const groups = Map.groupBy(sightings, (each) => `${+each.observedAt} ${each.by} ${each.source}`);
  return [...groups.values()].flatMap((group) => {
    const count = (kind: string): number => group.filter((each) => each.kind === kind).length;
    return group.slice(0, 1).map(({ observedAt, by, source }) => ({
      ...{ at: observedAt.toISOString(), by, isReturn: source === 'trip-return' },
      ...{ seen: count('seen'), notSeen: count('not-seen'), released: count('released') },
    }));
  });
}
