import type { Span } from '#domain/calendar';
import type { Status } from '#domain/marks';
import type { StatusCounts } from '#domain/percentage';
import type { Sql } from '#platform/sql';

/** `statistics` takes the months before the last from the worker's tables, which may lag a moment. */
export type Source = 'statistics' | 'marks';

/** Each pupil's counted marks over a span that starts on the first of a month. */
export async function readCounts(
  sql: Sql,
  studentIds: string[],
  { from, to }: Span,
  source: Source,
): Promise<Map<string, StatusCounts>> {
  const marksFrom = source === 'marks' || to < from ? from : `${to.slice(0, 7)}-01`;
  const rows = await sql.query<{ studentId: string; status: Status; n: number }>(
    `select student_id, status, sum(n)::int as n from (
       select student_id, key as status, value::int as n
       from student_month_stat, jsonb_each_text(counts)
       where student_id = any($1) and month >= $2 and month < $3
       union all
       select student_id, status, 1 from counted_mark
       where student_id = any($1) and date between $3 and $4) parts
     group by student_id, status`,
    [studentIds, from, marksFrom, to],
  );
  const counts = new Map<string, StatusCounts>();
  for (const { studentId, status, n } of rows)
    counts.set(studentId, { ...counts.get(studentId), [status]: n });
  return counts;
}
