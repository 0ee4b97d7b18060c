import type { Sql } from '#platform/sql';

/** A term keeps the spelling that the school first gave it. */
export async function termNamed(
  sql: Sql,
  schoolId: string,
  term: string,
  exceptIn: string | null = null,
): Promise<string> {
  const [known] = await sql.query(
    `select term from exam where school_id = $1 and lower(term) = lower($2) and id is distinct from $3
     order by created_at limit 1`,
    [schoolId, term, exceptIn],
  );
  return known?.term ?? term;
}
