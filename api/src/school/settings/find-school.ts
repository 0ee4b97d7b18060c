import { dayIn } from '#domain/days';
import { t } from '#domain/language';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { Problem } from '../../http/problem.js';

/** The school, and the date in its time zone. */
export async function readSchoolDay(
  sql: Sql,
  schoolId: string,
): Promise<{ school: School; today: string }> {
  const school = await sql.em.findOneOrFail(School, schoolId);
  return { school, today: dayIn(sql.now, school.timeZone) };
}

/** For what would mail strangers in the school's name. */
export async function findApprovedSchool(sql: Sql, schoolId: string): Promise<School> {
  const school = await sql.em.findOneOrFail(School, schoolId);
  if (school.approvedAt) return school;
  throw new Problem('not-approved', t('Your school can do this as soon as Haazir has approved it'));
}
