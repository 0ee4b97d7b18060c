import { type PastYears, type Years, yearsOf } from '#domain/school/years';
import type { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';

/** SQL for `yearOf` a day. The query must have joined `school`. */
export const yearOn = <Day extends string>(day: Day) =>
  `extract(year from ${day} - make_interval(months => coalesce(
    (select past.year_start_month from past_grading past
     where past.school_id = school.id and past.last_year >= extract(year from ${day})::int - 1
     order by past.last_year limit 1),
    school.year_start_month) - 1))::int` as const;

export function readPastYears(sql: Sql, schoolId: string): Promise<PastYears[]> {
  return sql.query(
    'select last_year, year_start_month from past_grading where school_id = $1 order by last_year',
    [schoolId],
  );
}

/** The academic years by which a school's results and attendance are grouped. */
export async function readYears(
  sql: Sql,
  school: Pick<School, 'id' | 'yearStartMonth'>,
): Promise<Years> {
  return yearsOf(school.yearStartMonth, await readPastYears(sql, school.id));
}
