import type { Standing } from '#contracts/attendance/reports';
import type { Span } from '#domain/school/calendar';
import {
  concernsOf,
  type DayAhead,
  leaveIn,
  mayMiss,
  RECENT_DAYS,
  recovery,
} from '#domain/attendance/forecast';
import type { StatusCounts } from '#domain/marks';
import { countStatuses, summarise } from '#domain/attendance/percentage';
import type { Sql } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';
import { readCounts, type Source } from './counts.queries.js';
import { readDaysAhead } from '../early-warning/days-ahead.js';
import type { SchoolDay } from './pupils.queries.js';

export interface Worked {
  /** Forecast to the end of the academic year. */
  standing: Standing;
  counts: StatusCounts;
  ahead: DayAhead[];
}

/** Works out where pupils stand today. The function that it gives answers for any of them. */
export async function readStandings(
  sql: Sql,
  { school, today }: SchoolDay,
  studentIds: string[],
  source: Source,
  lastCounted = today,
): Promise<(studentId: string) => Worked> {
  const { attendanceThreshold: threshold } = school;
  const { from, to } = (await readYears(sql, school)).spanOn(today);
  const soFar = { from, to: lastCounted };
  const toCome = { from: today, to };
  const allCounts = await readCounts(sql, studentIds, soFar, source);
  const lately = await readLately(sql, studentIds, soFar);
  const daysAhead = await readDaysAhead(sql, studentIds, toCome);

  return (studentId) => {
    const counts = allCounts.get(studentId) ?? {};
    const ahead = daysAhead.get(studentId) ?? [];
    const { statuses = [], run = null } = lately.get(studentId) ?? {};
    const facts = { year: summarise(counts), recent: summarise(countStatuses(statuses)), run };
    const standing = {
      ...facts,
      concerns: concernsOf(facts, threshold, ahead),
      daysLeft: ahead.length,
      leaveAhead: leaveIn(ahead),
      mayMiss: mayMiss(facts.year, threshold, ahead),
      toRecover: recovery(facts.year, threshold, ahead).days,
    };
    return { standing, counts, ahead };
  };
}

/** Walks back from each pupil's newest mark, so its cost does not grow with the year. */
async function readLately(sql: Sql, studentIds: string[], { from, to }: Span) {
  const rows = await sql.query(
    `select p.id as student_id,
       array(
         select status from counted_mark
         where student_id = p.id and date between $2 and $3 and status <> 'holiday'
         order by date desc limit $4) as statuses,
       (select json_build_object(
            'days', count(*), 'leave', count(*) filter (where status = 'leave'), 'since', min(date))
        from counted_mark
        where student_id = p.id and status <> 'holiday' and date <= $3 and date >= coalesce((
          select date + 1 from counted_mark
          where student_id = p.id and date between $2 and $3
            and status not in ('absent', 'leave', 'holiday')
          order by date desc limit 1), $2)
        group by student_id) as run
     from unnest($1::uuid[]) as p(id)`,
    [studentIds, from, to, RECENT_DAYS],
  );
  return new Map(rows.map((row) => [row.studentId, row]));
}
