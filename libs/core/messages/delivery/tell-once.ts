import type { Tx } from '#platform/sql';

interface Telling {
  studentId: string;
  date: string;
  /** Names the kind of news, such as `arrival`. */
  what: string;
}

/**
 * Gives the news that has not been told yet, and records it as told, so the caller must send it in
 * this transaction. Of two transactions that race for the same news, only one is given it.
 */
export async function tellOnce<News>(
  tx: Tx,
  news: News[],
  describe: (each: News) => Telling,
): Promise<News[]> {
  if (news.length === 0) return [];
  const fresh = await tx.query(
    `with asked as (
       select * from jsonb_to_recordset($1) as r("studentId" uuid, date date, what text, nth int)
     ), fresh as (
       insert into told_once (school_id, student_id, date, what)
       select school_id, id, date, what from asked join student on id = "studentId"
       -- Racing transactions take the rows in the same order, so they cannot deadlock.
       order by id on conflict do nothing returning student_id as "studentId", date, what)
     select min(nth) as nth from asked join fresh using ("studentId", date, what)
     group by "studentId", date, what`,
    [JSON.stringify(news.map((each, nth) => ({ ...describe(each), nth })))],
  );
  const places = new Set(fresh.map(({ nth }) => nth));
  return news.filter((_, nth) => places.has(nth));
}

/** Everything about that school's day may be told again. */
export async function forgetDayTold(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.query('delete from told_once where school_id = $1 and date = $2', [schoolId, date]);
}
