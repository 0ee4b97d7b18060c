import type { FoundSchool } from '#contracts/accounts';
import type { Page, PageQuery } from '#contracts/fields';
import type { SchoolView } from '#contracts/school';
import { dayIn } from '#domain/days';
import { laddersOf } from '#domain/ladder';
import { School } from '#platform/entities/schools';
import type { Platform } from '#platform/platform';
import type { Sql } from '#platform/sql';
import { readPage } from '../http/paging.js';
import { notFound } from '../http/problem.js';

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
  const { id, name, phone, timeZone, attendanceEnabled } = school;
  return {
    ...{ id, name, phone, timeZone, attendanceEnabled },
    today: dayIn(sql.now, timeZone),
    approved: Boolean(school.approvedAt),
    ladder: laddersOf(school.ladders),
  };
}
