import type { PupilFigures } from '#contracts/attendance/analytics';
import type { Page } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import { summarise } from '#domain/attendance/percentage';
import type { Sql } from '#platform/sql';
import { closedInPeriod, CLOSURES_OF_PERIOD } from '#core/school/calendar/closure-sql';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { currentEnrolment, enrolledDuring } from '#core/school/roster/enrolment-sql';
import { seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { mapPage, slicePage } from '../../http/paging.js';
import { findScope, type Scope } from './find-scope.js';

const FROM_MONTHS = `
  select c.key as status, sum(c.value::int) as n
  from student_month_stat s cross join jsonb_each_text(s.counts) c
  where s.student_id = student.id and s.month between $2 and $3 group by c.key`;

const FROM_MARKS = `
  select m.status, count(*) as n
  from enrolment e join mark m on m.student_id = e.student_id and m.enrolment_id = e.id
  where e.student_id = student.id and e.class_id = any($1) and m.side = 'school'
    and m.date between $2 and least($3, e.last_day) and not ${closedInPeriod('e.class_id', 'm.date')}
  group by m.status` as const;

export async function listPupilFigures(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /analytics/attendance/pupils', 'query'>,
): Promise<Page<PupilFigures>> {
  const { status } = query;
  const rows = await readCounts(sql, await findScope(sql, caller, query));
  const rank = ({ counts, summary }: PupilFigures): number =>
    status ? -(counts[status] ?? 0) : summary.attended / summary.days;
  const pupils = rows
    .map(({ currentClassId: classId, ...row }) => ({
      ...row,
      summary: summarise(row.counts),
      canOpen: seesClass(caller, { schoolId: caller.schoolId, classId }),
    }))
    .filter(({ counts, summary }) => (status ? counts[status] : summary.days));
  const page = slicePage(query, pupils, (each) => [
    rank(each),
    each.classOrder,
    each.name,
    each.id,
  ]);
  return mapPage(page, ({ classOrder: _, ...pupil }) => pupil);
}

/**
 * A pupil's month does not say in which class each day was spent, so it answers only for the whole
 * school. The marks answer the rest, which is at most a school's week or a few classes' year.
 */
function readCounts(sql: Sql, scope: Scope) {
  const byMonth = scope.wholeSchool && (scope.period === 'monthly' || scope.period === 'yearly');
  return sql.query(
    `with ${CLOSURES_OF_PERIOD}
     select student.id, student.name, ${classNameOn('$3')} as class_name,
       today.class_id as current_class_id, array_position($1, class.id) as "class_order!",
       (select coalesce(jsonb_object_agg(status, n), '{}')
        from (${byMonth ? FROM_MONTHS : FROM_MARKS}) counted) as counts
     from (
       select distinct on (student_id) student_id, class_id from enrolment
       where class_id = any($1) and ${enrolledDuring('enrolment', '$2', '$3')}
       order by student_id, first_day desc) latest
     join student on student.id = latest.student_id
     cross join ${currentEnrolment('$4::date')} today
     join class on class.id = latest.class_id`,
    [scope.classIds, scope.from, scope.through, scope.today],
  );
}
