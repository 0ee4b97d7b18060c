import type { Sql } from '#platform/sql';

/** When the newest backup that succeeded began, which is the moment that it holds. */
export async function lastGoodBackupAt(sql: Sql): Promise<Date | null> {
  const [last] = await sql.query(`select max(at) as at from backup where state = 'done'`, []);
  return last?.at ?? null;
}
