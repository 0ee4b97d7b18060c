import type { ReportCard } from '#contracts/results/report-cards';
import type { Side } from '#domain/marks';
import { addCounts, summarise } from '#domain/attendance/percentage';
import type { Sql } from '#platform/sql';
import { isKeptFromFamily } from '#core/attendance/marks/mark-sql';

/** Each pupil's attendance over the days that their card covers. */
export async function readCardAttendance(
  sql: Sql,
  cards: Pick<ReportCard, 'studentId' | 'span'>[],
  reader: Side,
): Promise<(studentId: string) => Pick<ReportCard, 'attendance' | 'months'>> {
  const rows = await sql.query(
    `select card.student_id, month, jsonb_object_agg(status, count) as counts
     from unnest($1::uuid[], $2::date[], $3::date[]) as card (student_id, first_day, last_day), lateral (
       select to_char(date, 'YYYY-MM') as month, status, count(*) from counted_mark m
       where student_id = card.student_id and date between card.first_day and card.last_day
         and ($4 or not ${isKeptFromFamily('card.student_id', 'm.date', '$5')})
       group by 1, 2) as counted
     group by card.student_id, month order by month`,
    [
      cards.map(({ studentId }) => studentId),
      cards.map(({ span }) => span?.from ?? null),
      cards.map(({ span }) => span?.to ?? null),
      reader === 'school',
      sql.now,
    ],
  );
  return (id) => {
    const own = rows.filter(({ studentId }) => studentId === id);
    return {
      attendance: summarise(addCounts(own.map(({ counts }) => counts))),
      months: own
        .map(({ month, counts }) => ({ month, ...summarise(counts) }))
        .filter(({ days }) => days > 0),
    };
  };
}
