import type { Sql } from '#platform/sql';

/**
 * Whether a school's parents hear of collectors at all. Bars and notes do not count, since the
 * page's appearing would give them away.
 */
export async function usesCollectors(sql: Sql, schoolId: string): Promise<boolean> {
  const [found] = await sql.query(
    `select exists (select from collector where school_id = $1)
       or exists (select from photo where school_id = $1 and student_id is not null)
       or exists (select from staff where school_id = $1 and role in ('guard', 'attendant')) as uses`,
    [schoolId],
  );
  return found?.uses === true;
}
