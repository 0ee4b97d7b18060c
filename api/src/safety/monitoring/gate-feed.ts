import type { Monitoring } from '#contracts/safety/monitoring';
import type { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';

/** With this many taps missed, it is not that the children are a little late. */
const USUAL_TAPS = 10;

const TAPS = `sighting where school_id = $1 and source in ('gate', 'bus') and kind in ('gate-in', 'gate-out')`;

/**
 * `classIds` are those with a register today. Null for a school with no tap in two weeks. The feed is quiet if, between today's last tap and ten
 * minutes ago, each of the last two days with taps had several. After a half-day it is not, since
 * most of those who tapped in have tapped out.
 */
export async function readGateFeed(
  sql: Sql,
  { id, timeZone }: School,
  today: string,
  classIds: string[],
): Promise<Monitoring['gateFeed']> {
  const [last] = await sql.query(
    `select observed_at, exists (
       select from class_shift hours where class_id = any($3) and end_time is null and not exists (
         select from roll_call where shift_id = hours.shift_id and is_home_time
           and $2 between first_day and coalesce(last_day, 'infinity'))) as needs_end_time
     from ${TAPS} and date between $2::date - 14 and $2 order by date desc, observed_at desc limit 1`,
    [id, today, classIds],
  );
  if (!last) return null;
  const { observedAt, needsEndTime } = last;
  const feed = { lastTapAt: observedAt.toISOString(), needsEndTime, isQuiet: false };
  const until = new Date(+sql.now - 10 * 60_000);
  if (classIds.length === 0 || observedAt > until) return feed;

  const [usual] = await sql.query(
    `with latest as (select max(date) as date from ${TAPS} and date between $2::date - 14 and $2::date - 1),
     days as (
       select date from latest
       union select max(date) from ${TAPS} and date between $2::date - 14 and (select date - 1 from latest))
     select (
       select min((select count(*)::int from ${TAPS} and date = days.date
         and observed_at > greatest($3::timestamptz + interval '10 minutes', $2::timestamp at time zone $5)
           - make_interval(days => $2 - days.date)
         and observed_at < $4::timestamptz - make_interval(days => $2 - days.date)))
       from days where date is not null) as taps,
       (select 10 * count(*) filter (where kind = 'gate-out') > 8 * count(*) filter (where kind = 'gate-in')
        from ${TAPS} and date = $2) as "have_left!"`,
    [id, today, observedAt, until, timeZone],
  );
  return { ...feed, isQuiet: !usual?.haveLeft && (usual?.taps ?? 0) >= USUAL_TAPS };
}
