import { DEFAULT_GRADE_BANDS, type GradeBand } from '#domain/results/grade-bands';
import type { School } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';
import { yearOn } from '../../school/calendar/years.js';

const FIRST_EXAM = '(select min(date) from exam where school_id = school.id)';
const FIRST_REGISTER = `(
  select min((select min(date) from class_day_stat where class_id = class.id and counts <> '{}'))
  from class where school_id = school.id)`;

/** The bands by which a school grades one academic year. */
export async function readGradeBands(
  sql: Sql,
  school: Pick<School, 'id' | 'gradeBands'>,
  year: number,
): Promise<GradeBand[]> {
  const [past] = await sql.query(
    `select grade_bands from past_grading where school_id = $1 and last_year >= $2
     order by last_year limit 1`,
    [school.id, year],
  );
  return (past ?? school).gradeBands ?? DEFAULT_GRADE_BANDS;
}

/**
 * Call it before the bands or the start month are changed, so that the years which are over keep
 * theirs. A year that `newMonth` would reopen is not over, so a mistaken month can be put back.
 * A null `schoolId` is every school.
 */
export async function keepPastGrading(
  tx: Tx,
  schoolId: string | null,
  newMonth?: number,
): Promise<void> {
  await tx.query(
    `insert into past_grading (school_id, last_year, grade_bands, absent_is_zero, year_start_month)
     select id, this_year - 1, grade_bands, true, year_start_month
     from school, cast($2::timestamptz at time zone time_zone as date) as today,
       least(${yearOn('today')}, extract(year from today - make_interval(months => $3::int - 1))::int)
         as this_year
     where id = coalesce($1, id) and year_start_month is distinct from $3
       and not exists (select from past_grading where school_id = school.id and last_year >= this_year - 1)
       and (${yearOn(FIRST_EXAM)} < this_year or $3 is not null and ${yearOn(FIRST_REGISTER)} < this_year)
     on conflict do nothing`,
    [schoolId, tx.now, newMonth],
  );
}
