import type { SchoolTrend, ScopeQuery } from '#contracts/attendance/analytics';
import { summarise } from '#domain/attendance/percentage';
import type { Sql } from '#platform/sql';
import { closedInPeriod, CLOSURES_OF_PERIOD } from '#core/school/calendar/closure-sql';
import type { StaffCaller } from '../../http/caller.js';
import { findScope, type Scope } from './find-scope.js';
import { figuresOf, trendOf } from './trend.js';

export async function readSchoolTrend(
  sql: Sql,
  caller: StaffCaller,
  query: ScopeQuery,
): Promise<SchoolTrend> {
  const scope = await findScope(sql, caller, query);
  const sums = await readSums(sql, scope);
  const days = sums.flatMap(({ date, counts }) => (date ? { date, counts } : []));
  const earlier = await sql.query(
    'select from enrolment where class_id = any($1) and first_day < $2 limit 1',
    [scope.classIds, scope.from],
  );
  return {
    ...trendOf(scope, days),
    hasEarlier: earlier.length > 0,
    threshold: scope.school.attendanceThreshold,
    days: days
      .map(({ date, counts }) => ({ date, summary: summarise(counts) }))
      .filter(({ summary }) => summary.days > 0),
    classes: scope.classes.map((each) => ({
      ...each,
      summary: figuresOf(sums.filter(({ classId }) => classId === each.classId)).summary,
    })),
  };
}

/** Sums each day over all classes, and each class over all days. A closed day is stored, but left out. */
function readSums(sql: Sql, { classIds, from, through }: Scope) {
  return sql.query(
    `with ${CLOSURES_OF_PERIOD}
     select date, class_id, jsonb_object_agg(status, n) as counts from (
       select s.date, s.class_id, c.key as status, sum(c.value::int) as n
       from class_day_stat s cross join jsonb_each_text(s.counts) c
       where s.class_id = any($1) and s.date between $2 and $3 and not ${closedInPeriod('s.class_id', 's.date')}
       group by grouping sets ((s.date, c.key), (s.class_id, c.key))) summed
     group by date, class_id order by date`,
    [classIds, from, through],
  );
}
