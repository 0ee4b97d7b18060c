import type { PeriodQuery, Trend } from '#contracts/attendance/analytics';
import type { Sql } from '#platform/sql';
import { isKeptFromFamily } from '#core/attendance/marks/mark-sql';
import { readYears } from '#core/school/calendar/years';
import type { Caller } from '../../http/caller.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { trendOf, windowOf } from './trend.js';

export async function readPupilTrend(
  sql: Sql,
  caller: Caller,
  studentId: string,
  query: PeriodQuery,
): Promise<Trend> {
  const { school, today, enrolments } = await findPupil(sql, caller, studentId);
  const window = windowOf(query, await readYears(sql, school), today);
  const span = [studentId, window.from, window.through] as const;
  const rows = await (query.period === 'yearly' && caller.role
    ? sql.query(
        `select month as date, counts from student_month_stat
         where student_id = $1 and month between $2 and $3`,
        span,
      )
    : sql.query(
        `select date, jsonb_build_object(status, 1) as counts from counted_mark m
         where student_id = $1 and date between $2 and $3
           and not ($4 and ${isKeptFromFamily('$1', 'm.date', '$5')})`,
        [...span, !caller.role, sql.now],
      ));
  return {
    ...trendOf(window, rows),
    hasEarlier: enrolments.some(({ firstDay }) => firstDay < window.from),
    threshold: school.attendanceThreshold,
  };
}
