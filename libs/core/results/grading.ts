import { academicYearOf, academicYearSpan } from '#domain/academic-year';
import { dayIn } from '#domain/days';
import { DEFAULT_GRADE_BANDS, type GradeBand } from '#domain/grade-bands';
import { School } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';

/** The bands by which a school grades one academic year. */
export async function readGradeBands(
  sql: Sql,
  school: Pick<School, 'id' | 'gradeBands'>,
  year: number,
): Promise<GradeBand[]> {
  const [past] = await sql.query<{ gradeBands: GradeBand[] | null }>(
    `select grade_bands from past_grading where school_id = $1 and last_year >= $2
     order by last_year limit 1`,
    [school.id, year],
  );
  return (past ?? school).gradeBands ?? DEFAULT_GRADE_BANDS;
}

/** Call it before the bands are changed, so that the years which are over keep the old ones. */
export async function keepPastGrading(tx: Tx, schoolId: string): Promise<void> {
  const { timeZone, yearStartMonth } = await tx.em.findOneOrFail(School, schoolId);
  const thisYear = academicYearOf(dayIn(tx.now, timeZone), yearStartMonth);
  await tx.query(
    `insert into past_grading (school_id, last_year, grade_bands, absent_is_zero)
     select id, $2, grade_bands, true from school
     where id = $1 and exists (select from exam where school_id = $1 and date < $3)
     on conflict do nothing`,
    [schoolId, thisYear - 1, academicYearSpan(thisYear, yearStartMonth).from],
  );
}
