import { IS_COUNTED, IS_LISTED } from '#core/school/circulars/trip-sql';
import { DAYS_AT_HAND } from '#domain/trips';
import type { Sql } from '#platform/sql';
import type { Caller } from '../../http/caller.js';

/** Those of the pupils whom a teacher leads on a trip that is near, or that has not been counted back. */
export async function readLedPupils(
  sql: Sql,
  { role, accountId, barredFrom }: Caller,
  studentIds: string[],
  today: string,
): Promise<string[]> {
  if (role !== 'teacher') return [];
  const rows = await sql.query(
    `select p.student_id from trip join trip_pupil p on p.trip_id = trip.id
     where leader_id = $1 and p.student_id = any($2) and p.student_id <> all($5) and (
       cancelled_at is null and date - $3::date between 0 and $4 and ${IS_LISTED}
       or check_at is not null and ${IS_COUNTED})`,
    [accountId, studentIds, today, DAYS_AT_HAND, barredFrom],
  );
  return rows.map(({ studentId }) => studentId);
}
