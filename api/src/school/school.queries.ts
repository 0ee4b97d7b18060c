import type { FoundSchool, PublicSchool } from '#contracts/accounts';
import type { Page, PageQuery } from '#contracts/fields';
import type { SchoolView, Setup } from '#contracts/school';
import { dayIn } from '#domain/days';
import { DEFAULT_GRADE_BANDS } from '#domain/grade-bands';
import { GRADES } from '#domain/grades';
import { laddersOf } from '#domain/ladder';
import { t } from '#domain/language';
import { School } from '#platform/entities/schools';
import type { Platform } from '#platform/platform';
import type { Sql } from '#platform/sql';
import { readPage } from '../http/paging.js';
import { notFound, Problem } from '../http/problem.js';

/** What the public may find: approved schools, and the demo's only in demo mode. */
export function searchSchools(
  { db, config }: Platform,
  query: PageQuery & { q: string },
): Promise<Page<FoundSchool>> {
  return readPage(query, (limit, offset) =>
    db.query<FoundSchool>(
      `select id, name, address from school
       where approved_at is not null and (not is_demo or $2) and strpos(lower(name), lower($1)) > 0
       order by name, id limit $3 offset $4`,
      [query.q.trim(), config.demoMode, limit, offset],
    ),
  );
}

export async function findPublicSchool({ db, config }: Platform, id: string): Promise<School> {
  const school = await db.em.findOne(School, id);
  if (!school?.approvedAt || (school.isDemo && !config.demoMode)) throw notFound('School');
  return school;
}

export async function readPublicSchool(platform: Platform, id: string): Promise<PublicSchool> {
  const school = await findPublicSchool(platform, id);
  const classes = await platform.db.query<PublicSchool['classes'][number]>(
    `select grade || '-' || section as name, capacity,
       (select count(*)::int from enrolment e
        where e.class_id = class.id and $2 between first_day and coalesce(last_day, 'infinity')) as registered
     from class where school_id = $1 order by array_position($3, grade), section`,
    [id, dayIn(platform.db.now, school.timeZone), GRADES],
  );
  return { ...detailsOf(school), classes };
}

export async function readSections(platform: Platform, id: string): Promise<string[]> {
  await findPublicSchool(platform, id);
  const rows = await platform.db.query<{ section: string }>(
    'select distinct section from class where school_id = $1 order by section',
    [id],
  );
  return rows.map(({ section }) => section);
}

export async function readSchool(sql: Sql, schoolId: string): Promise<SchoolView> {
  const school = await sql.em.findOneOrFail(School, schoolId);
  const { timeZone, bellTime, yearStartMonth, week, attendanceEnabled } = school;
  return {
    ...detailsOf(school),
    ...{ timeZone, bellTime, yearStartMonth, week, attendanceEnabled },
    today: dayIn(sql.now, timeZone),
    promotedOn: school.promotedOn ?? null,
    approved: Boolean(school.approvedAt),
    ladder: laddersOf(school.ladders),
    attendanceThreshold: school.attendanceThreshold,
    sharesResults: school.sharesResults,
    gradeBands: school.gradeBands ?? DEFAULT_GRADE_BANDS,
    contactLanguage: school.contactLanguage,
  };
}

export async function readSetup(sql: Sql, schoolId: string): Promise<Setup> {
  const [setup] = await sql.query<Setup>(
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

/** For what would mail strangers in the school's name. */
export async function findApprovedSchool(sql: Sql, schoolId: string): Promise<School> {
  const school = await sql.em.findOneOrFail(School, schoolId);
  if (school.approvedAt) return school;
  throw new Problem('not-approved', t('Your school can do this as soon as Haazir has approved it'));
}

function detailsOf(school: School): Omit<PublicSchool, 'classes'> {
  const { id, name, phone, principalName, address, estdYear, state, city } = school;
  return { id, name, phone, principalName, address, estdYear, state, city };
}
