import type { PeriodQuery, Trend } from '#contracts/analytics';
import type { Sql } from '#platform/sql';
import type { Caller } from '../access/caller.js';
import { findPupil } from '../access/find-pupil.js';
import { type DatedCounts, trendOf, windowOf } from './trend.js';

export async function readPupilTrend(
  sql: Sql,
  caller: Caller,
  studentId: string,
  query: PeriodQuery,
): Promise<Trend> {
  const { school, today, enrolments } = await findPupil(sql, caller, studentId);
  const window = windowOf(query, school, today);
  const rows = await sql.query<DatedCounts>(
    query.period === 'yearly'
      ? `select month as date, counts from student_month_stat
         where student_id = $1 and month between $2 and $3`
      : `select date, jsonb_build_object(status, 1) as counts from counted_mark
         where student_id = $1 and date between $2 and $3`,
    [studentId, window.from, window.through],
  );
  return {
    ...trendOf(window, rows),
    hasEarlier: enrolments.some(({ firstDay }) => firstDay < window.from),
    threshold: school.attendanceThreshold,
  };
}
