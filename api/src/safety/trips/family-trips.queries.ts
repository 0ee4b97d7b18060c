import type { FamilyTrip } from '#contracts/safety/trips';
import { PAPER_AGREES } from '#core/safety/trips/trip-pupils';
import { voicesOf } from '#core/school/circulars/answers';
import { COUNTED_ANSWERS } from '#core/school/circulars/circular-sql';
import { IS_CONCERNED, IS_COUNTED } from '#core/school/circulars/trip-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import type { Sql } from '#platform/sql';
import type { Caller } from '../../http/caller.js';

/** It gives no answer but the reader's own. Once a trip has left, it is only for those who went. */
export async function listFamilyTrips(sql: Sql, caller: Caller): Promise<FamilyTrip[]> {
  const voices = await voicesOf(sql, caller.accountId);
  const rows = await sql.query(
    `select trip.id, trip.name, trip.date, leaves_at, returns_at, p.student_id, circular.id as notice_id,
       (select name from account where id = trip.leader_id) as leader,
       (select answer = 'yes' from circular_answer a
        where (a.circular_id, a.student_id, a.contact_id) = (circular.id, p.student_id, v.contact_id)) as agrees,
       ${PAPER_AGREES} is not null or exists (
         select from ${COUNTED_ANSWERS} a
         where (a.circular_id, a.student_id) = (circular.id, p.student_id)) as "is_answered!"
     from unnest($1::uuid[], $2::uuid[]) v(student_id, contact_id)
     join trip_pupil p on p.student_id = v.student_id join trip on trip.id = p.trip_id
     join school on school.id = trip.school_id
     left join circular on circular.id = trip.circular_id and circular.withdrawn_at is null
     where trip.date >= ($3::timestamptz at time zone time_zone)::date and ${IS_CONCERNED}
       and (trip.cancelled_at is null or ${IS_COUNTED})
       and exists (
         select from expected_enrolment e where e.student_id = p.student_id and ${enrolledOn('e', 'trip.date')})
     order by trip.date, leaves_at, trip.id, p.student_id`,
    [voices.map(({ studentId }) => studentId), voices.map(({ contactId }) => contactId), sql.now],
  );
  return rows.map(({ agrees, ...trip }) => ({
    ...trip,
    answer: agrees === null ? null : agrees ? 'yes' : 'no',
  }));
}
