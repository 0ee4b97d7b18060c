import { t } from '#domain/language';
import type { Sql } from '#platform/sql';
import type { Caller } from '../../http/caller.js';
import { Problem } from '../../http/problem.js';

/**
 * Those of the pupils from whom a member of staff is barred. The head is never one: somebody has to
 * be able to correct a bar, and a head could make another account anyway.
 */
export async function barredAmong(
  sql: Sql,
  { role, schoolId, email }: Caller,
  studentIds: string[],
): Promise<string[]> {
  if (!role || role === 'head' || studentIds.length === 0) return [];
  const bars = await sql.query(
    'select student_id from bar where school_id = $1 and student_id = any($2) and $3 = any(addresses)',
    [schoolId, studentIds, email],
  );
  return bars.map(({ studentId }) => studentId);
}

export const leaveToColleague = (): string => t('A colleague must do this for this pupil');

/** A barred adult who is on the staff may raise an alarm, but decides nothing about the pupil. */
export async function refuseBarredStaff(
  sql: Sql,
  caller: Caller,
  studentIds: string[],
): Promise<void> {
  if ((await barredAmong(sql, caller, studentIds)).length > 0)
    throw new Problem('forbidden', leaveToColleague());
}
