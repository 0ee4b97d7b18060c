import type { SchoolView, Setup } from '#contracts/school/settings';
import { dayIn } from '#domain/days';
import { DEFAULT_GRADE_BANDS } from '#domain/results/grade-bands';
import { laddersOf } from '#domain/safety/ladder';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { readPastYears } from '#core/school/calendar/years';
import { notFound } from '../../http/problem.js';
import { detailsOf } from '../../school/settings/public-schools.queries.js';

export async function readSchool(sql: Sql, schoolId: string): Promise<SchoolView> {
  const school = await sql.em.findOneOrFail(School, schoolId);
  const { timeZone, bellTime, yearStartMonth, week, attendanceEnabled } = school;
  return {
    ...detailsOf(school),
    ...{ timeZone, bellTime, yearStartMonth, week, attendanceEnabled },
    pastYears: await readPastYears(sql, schoolId),
    today: dayIn(sql.now, timeZone),
    promotedOn: school.promotedOn ?? null,
    approved: Boolean(school.approvedAt),
    rejected: Boolean(school.rejectedAt),
    ladder: laddersOf(school.ladders),
    attendanceThreshold: school.attendanceThreshold,
    sharesResults: school.sharesResults,
    gradeBands: school.gradeBands ?? DEFAULT_GRADE_BANDS,
    contactLanguage: school.contactLanguage,
  };
}

export async function readSetup(sql: Sql, schoolId: string): Promise<Setup> {
  const [setup] = await sql.query(
    `select exists (select from student where school_id = $1) as pupils,
       calendar_set_at is not null as calendar,
       exists (select from staff where school_id = $1 and role <> 'head')
         or exists (select from invitation where school_id = $1 and role is not null) as staff,
       exists (select from guardian_link where school_id = $1 and status = 'active')
         or exists (select from invitation where school_id = $1 and role is null) as families,
       exists (
         select from class join class_day_stat s on s.class_id = class.id
         where class.school_id = $1 and s.counts <> '{}') as register
     from school where id = $1`,
    [schoolId],
  );
  if (!setup) throw notFound('School');
  return setup;
}
