import type { ResponseTimes, ScopeQuery, TimedIssue } from '#contracts/attendance/analytics';
import type { Page } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { Sql } from '#platform/sql';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { mapPage, readPage } from '../../http/paging.js';
import { findScope } from './find-scope.js';
import { currentEnrolment } from '#core/school/roster/enrolment-sql';

/** An issue is timed from when it was first raised to its first all-clear, unless it is open again. */
const TIMED = `(
    select i.id, i.student_id, e.class_id, i.date, i.kind, seconds,
      case when seconds is null then 'open' when seconds <= 300 then '5m'
        when seconds <= 900 then '15m' when seconds <= 3600 then '1h' else 'longer' end as wait
    from issue i join enrolment e on e.id = i.enrolment_id, lateral (
      select extract(epoch from min(at) filter (where event->>'type' = 'cleared' and i.accounted_for)
        - min(at) filter (where event->>'type' = 'raised'))::int as seconds
      from issue_event where issue_id = i.id) took
    where i.school_id = $1 and e.class_id = any($2) and i.date between $3 and $4)`;

export async function readResponseTimes(
  sql: Sql,
  caller: StaffCaller,
  query: ScopeQuery,
): Promise<ResponseTimes> {
  const { classIds, from, through } = await findScope(sql, caller, query);
  const kinds = await sql.query(
    `with timed as ${TIMED}
     select kind, count(*)::int as raised,
       percentile_cont(0.5) within group (order by seconds) as median_seconds,
       (select jsonb_object_agg(wait, n) from (
          select wait, count(*) as n from timed same where same.kind = timed.kind group by wait) w) as "waits!"
     from timed group by kind
     order by array_position(array['missing', 'unexplained', 'mismatch'], kind)`,
    [caller.schoolId, classIds, from, through],
  );
  return { kinds };
}

export async function listTimedIssues(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /analytics/response-times/issues', 'query'>,
): Promise<Page<TimedIssue>> {
  const { schoolId } = caller;
  const { classIds, from, through, today } = await findScope(sql, caller, query);
  const page = await readPage(
    sql,
    query,
    `select timed.id, timed.student_id, student.name, ${classNameOn('timed.date')} as class_name, date, kind,
      seconds, today.class_id as current_class_id,
       jsonb_build_array(-seconds, timed.id) as sort_key
     from ${TIMED} timed
      join student on student.id = timed.student_id
      cross join ${currentEnrolment('$7::date')} today
      join class on class.id = timed.class_id
     where kind = coalesce($5, kind) and wait = coalesce($6, wait)`,
    [schoolId, classIds, from, through, query.kind, query.wait, today],
  );
  return mapPage(page, ({ currentClassId: classId, ...row }) => ({
    ...row,
    canOpen: seesClass(caller, { schoolId, classId }),
  }));
}
