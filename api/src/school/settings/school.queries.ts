import type { FoundSchool, PublicSchool } from '#contracts/accounts/accounts';
import type { Page, PageQuery } from '#contracts/fields';
import type { Setup } from '#contracts/school/settings';
import { dayIn } from '#domain/days';
import { GRADES } from '#domain/grades';
import { School } from '#platform/entities/schools';
import type { Platform } from '#platform/platform';
import type { Sql } from '#platform/sql';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { HAS_GUARD, USES_GATE } from '#core/school/settings/gate-sql';
import { readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';

/** What the public may find: approved schools, and the demo's only in demo mode. */
export function searchSchools(
  { db, config }: Platform,
  query: PageQuery & { q: string },
): Promise<Page<FoundSchool>> {
  return readPage(
    db,
    query,
    `select id, name, address, jsonb_build_array(name, id) as sort_key from school
     where approved_at is not null and (not is_demo or $2) and strpos(lower(name), lower($1)) > 0`,
    [query.q.trim(), config.demoMode],
  );
}

export async function findPublicSchool({ db, config }: Platform, id: string): Promise<School> {
  const school = await db.em.findOne(School, id);
  if (!school?.approvedAt || (school.isDemo && !config.demoMode)) throw notFound('School');
  return school;
}

export async function readPublicSchool(platform: Platform, id: string): Promise<PublicSchool> {
  const school = await findPublicSchool(platform, id);
  const classes = await platform.db.query(
    `select ${CLASS_NAME} as name, capacity,
       (select count(*)::int from enrolment e
        where e.class_id = class.id and ${enrolledOn('e', '$2')}) as registered
     from class where school_id = $1 order by array_position($3, grade), section`,
    [id, dayIn(platform.db.now, school.timeZone), GRADES],
  );
  return { ...detailsOf(school), classes };
}

export async function readSections(platform: Platform, id: string): Promise<string[]> {
  await findPublicSchool(platform, id);
  const rows = await platform.db.query(
    'select distinct section from class where school_id = $1 order by section',
    [id],
  );
  return rows.map(({ section }) => section);
}

export function detailsOf(school: School): Omit<PublicSchool, 'classes'> {
  const { id, name, phone, principalName, address, estdYear, state, city } = school;
  return { id, name, phone, principalName, address, estdYear, state, city };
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

export async function readGateUse(
  sql: Sql,
  schoolId: string,
): Promise<{ usesGate: boolean; hasGuard: boolean }> {
  const [use] = await sql.query(
    `select ${USES_GATE} as "uses_gate!", ${HAS_GUARD} as has_guard from school where id = $1`,
    [schoolId],
  );
  if (!use) throw notFound('School');
  return use;
}
