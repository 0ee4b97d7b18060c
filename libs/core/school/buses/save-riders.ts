import type { Direction } from '#domain/school/buses';
import { BusRider } from '#platform/entities/buses';
import type { Tx } from '#platform/sql';
import { announceCustody } from '../custody/announce-custody.js';
import { announceBuses } from './save-buses.js';

export interface Seat {
  studentId: string;
  direction: Direction;
  busId: string;
  /** Left out, a rider of that bus keeps her stop. */
  stopId?: string | null;
}

/** Each seat takes the place of the one that the pupil had in that direction. */
export async function saveSeats(tx: Tx, schoolId: string, seats: Seat[]): Promise<void> {
  if (seats.length === 0) return;
  const studentIds = [...new Set(seats.map(({ studentId }) => studentId))];
  const before = await tx.query(
    'select distinct bus_id from bus_rider where student_id = any($1)',
    [studentIds],
  );
  await tx.query(
    `insert into bus_rider (school_id, student_id, direction, bus_id, stop_id)
     select $1, student_id, direction, bus_id, case when has_stop then stop_id else (
       select stop_id from bus_rider r where (r.student_id, r.bus_id) = (seat.student_id, seat.bus_id)
       order by r.direction = seat.direction desc limit 1) end
     from unnest($2::uuid[], $3::text[], $4::uuid[], $5::uuid[], $6::boolean[])
       as seat(student_id, direction, bus_id, stop_id, has_stop)
     on conflict (student_id, direction) do update set bus_id = excluded.bus_id, stop_id = excluded.stop_id`,
    [
      schoolId,
      seats.map(({ studentId }) => studentId),
      seats.map(({ direction }) => direction),
      seats.map(({ busId }) => busId),
      seats.map(({ stopId }) => stopId ?? null),
      seats.map(({ stopId }) => stopId !== undefined),
    ],
  );
  announceBuses(
    tx,
    schoolId,
    [...before, ...seats].map(({ busId }) => busId),
  );
  await announceCustody(tx, schoolId, studentIds);
}

export async function dropSeats(
  tx: Tx,
  schoolId: string,
  which: { busId?: string; studentId?: string[]; direction?: Direction },
): Promise<void> {
  const seats = await tx.em.find(BusRider, { schoolId, ...which }, { disableIdentityMap: true });
  await tx.em.nativeDelete(BusRider, { schoolId, ...which });
  announceBuses(
    tx,
    schoolId,
    seats.map(({ busId }) => busId),
  );
  await announceCustody(tx, schoolId, [...new Set(seats.map(({ studentId }) => studentId))]);
}
