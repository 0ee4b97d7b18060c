import { academicYearOf, academicYearSpan } from '#domain/academic-year';
import type { Span } from '#domain/calendar';
import type { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';

// A year that is over keeps the start month that it had, and so its last day. The year in which
// the month was changed runs from the old month to the new one.

/** SQL for the academic year of a day. `school` is the alias of a row with `id` and `year_start_month`. */
export function yearOn(day: string, school = 'school'): string {
  return `extract(year from ${day} - make_interval(months => coalesce(
    (select past.year_start_month from past_grading past
     where past.school_id = ${school}.id and past.last_year >= extract(year from ${day})::int - 1
     order by past.last_year limit 1),
    ${school}.year_start_month) - 1))::int`;
}

export interface Years {
  yearOf: (day: string) => number;
  spanOf: (year: number) => Span;
  /** The school's start month as it stood when that year ended. */
  monthOf: (year: number) => number;
}

/** The academic years by which a school's results are grouped. */
export async function readYears(
  sql: Sql,
  school: Pick<School, 'id' | 'yearStartMonth'>,
): Promise<Years> {
  const past = await sql.query<{ lastYear: number; yearStartMonth: number }>(
    'select last_year, year_start_month from past_grading where school_id = $1 order by last_year',
    [school.id],
  );
  const monthOf = (year: number): number =>
    (past.find(({ lastYear }) => lastYear >= year) ?? school).yearStartMonth;
  return {
    monthOf,
    yearOf: (day) => academicYearOf(day, monthOf(Number(day.slice(0, 4)) - 1)),
    spanOf: (year) => ({
      from: academicYearSpan(year, monthOf(year - 1)).from,
      to: academicYearSpan(year, monthOf(year)).to,
    }),
  };
}
