import type { Span } from '#domain/school/calendar';
import type { StatusCounts } from '#domain/marks';
import type { Sql } from '#platform/sql';

/** `statistics` takes the months before the last from the worker's tables, as far as it has got. */
export type Source = 'statistics' | 'marks';

/** Each pupil's counted marks over a span that starts on the first of a month. */
export async function readCounts(
  sql: Sql,
  studentIds: string[],
  { from, to }: Span,
  source: Source,
): Promise<Map<string, StatusCounts>> {
  const marksFrom =
    source === 'marks' || to < from
      ? from
      : await firstUnsettledMonth(sql, studentIds, { from, to });
  const rows = await sql.query(
    `select student_id, jsonb_object_agg(status, n) as counts from (
     select student_id, status, sum(n)::int as n from (
       select student_id, key as status, value::int as n
       from student_month_stat, jsonb_each_text(counts)
       where student_id = any($1) and month >= $2 and month < $3
       union all
       select student_id, status, 1 from counted_mark
       where student_id = any($1) and date between $3 and $4) parts
     group by student_id, status) totals
     group by student_id`,
    [studentIds, from, marksFrom, to],
  );
  return new Map(rows.map(({ studentId, counts }) => [studentId, counts]));
}

/**
 * The first day of the span's last month, or of an earlier one that the worker has yet to recount.
 * A list printed just after an import must not leave a pupil off.
 */
async function firstUnsettledMonth(sql: Sql, studentIds: string[], span: Span): Promise<string> {
  const [waiting] = await sql.query(
    `select greatest($2::date, least($3::date,
       min(coalesce(payload ->> 'from', payload ->> 'date')::date))) as day
     from outbox where job in ('recount', 'compare')
       and school_id in (select school_id from student where id = any($1))`,
    [studentIds, span.from, span.to],
  );
  return `${(waiting?.day ?? span.from).slice(0, 7)}-01`;
}
