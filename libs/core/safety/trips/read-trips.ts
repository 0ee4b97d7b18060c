import type { Row, Sql } from '#platform/sql';

/** A leader who has become a guard or an attendant leads no more, as if they had left. */
const TRIPS = `select trip.id, trip.school_id, trip.name, details, date, leaves_at, returns_at,
    trip.cancelled_at, check_at, former_leaders,
    (date + leaves_at::time) at time zone time_zone as "starts_at!",
    (date + returns_at::time) at time zone time_zone as "ends_at!",
    ($2::timestamptz at time zone time_zone)::date as "today!",
    (select id from circular where id = trip.circular_id and withdrawn_at is null) as notice_id,
    leader.id as leader_id, leader.name as leader_name, coalesce(leader.mobile, leader.phone) as leader_phone
  from trip join school on school.id = trip.school_id
  left join staff on (staff.school_id, staff.account_id) = (trip.school_id, trip.leader_id)
    and staff.role in ('head', 'office', 'teacher')
  left join account leader on leader.id = staff.account_id
  where trip.id = any($1) order by array_position($1, trip.id)` as const;

export type Trip = Row<typeof TRIPS>;

/** In the order asked, leaving out any that does not exist. */
export function readTrips(sql: Sql, ids: string[]): Promise<Trip[]> {
  return sql.query(TRIPS, [ids, sql.now]);
}

/** Whoever also locks classes must lock them first. */
export async function lockTrip(sql: Sql, id: string): Promise<Trip | undefined> {
  await sql.query('select from trip where id = $1 for no key update', [id]);
  return (await readTrips(sql, [id]))[0];
}
