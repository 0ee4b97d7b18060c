import { isWorkingDay } from '#domain/school/calendar';
import type { Sql } from '#platform/sql';
import { closedOn } from '../../school/calendar/closure-sql.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';

interface Opening {
  studentId: string;
  from: Date;
  until: Date | null;
}

/** The times of day, in the week up to `$2`, at which five or more pupils tapped out in five minutes. */
const CROWDS =
  `select distinct school_id, (observed_at at time zone time_zone)::time::interval as time
  from (
    select school_id, observed_at, count(*) over (
      partition by school_id order by observed_at
      range between current row and interval '5 minutes' following) as taps
    from sighting tap
    where school_id in (select school_id from student where id = any($1))
      and date between $2::date - 7 and $2 and source = 'gate' and kind = 'gate-out'
      and not exists (
        select from trip_pupil listed join trip on trip.id = listed.trip_id
        where (listed.student_id, trip.date) = (tap.student_id, tap.date))) counted
  join school on school.id = school_id where taps >= 5` as const;

/**
 * When each pupil may tap out with no release. A shift that has no end time and no home-time roll ends
 * when its pupils are seen to go home, and until they have been, six hours after its bell.
 */
export async function readOpenGate(
  sql: Sql,
  studentIds: string[],
  date: string,
): Promise<Opening[]> {
  if (studentIds.length === 0) return [];
  const rows = await sql.query(
    `with crowd as materialized (${CROWDS})
     select e.student_id, hours.week as "week!", ${closedOn('e.class_id', '$2')} as is_closed,
       least(
         ($2::date + coalesce(least(hours.end_time, home.time)::time::interval,
           (select min(time) from crowd where crowd.school_id = e.school_id
              and time >= hours.bell_time::time::interval + interval '3 hours'),
           hours.bell_time::time::interval + interval '6 hours')) at time zone time_zone - interval '15 minutes',
         (select min(taken_at) from roll join roll_call on roll_call.id = roll_call_id
          where roll.class_id = e.class_id and roll.date = $2 and is_home_time),
         (select min(started_at) from muster
          where school_id = e.school_id and date = $2 and not is_drill and outcome is distinct from 'called-off'
            -- One that was over long before her bell sent another shift home.
            and coalesce(ended_at, lapses_at) > ($2::date + hours.bell_time::time) at time zone time_zone - interval '1 hour')
       ) as "dismissed_at!",
       other.opens_at, other.shuts_at
     from enrolment e
     join school on school.id = e.school_id
     join class_shift hours on hours.class_id = e.class_id
     left join lateral (
       select min(time) as time from roll_call
       where shift_id = hours.shift_id and is_home_time
         and $2 between first_day and coalesce(last_day, 'infinity')) home on true
     left join lateral (
       select least(($2::date + time::time) at time zone time_zone, used_at) - interval '30 minutes' as opens_at,
         used_at + interval '15 minutes' as shuts_at
       from gate_pass where student_id = e.student_id and date = $2 and status in ('approved', 'used')
       union all
       -- The coach may be late, and so may its count. Once that is in, whoever it lacks has not gone.
       select ($2::date + leaves_at::time) at time zone time_zone - interval '30 minutes',
         least(($2::date + returns_at::time) at time zone time_zone, (
           select min(observed_at) + interval '30 minutes' from sighting
           where trip_id = trip.id and kind = 'seen'))
       from trip_pupil listed join trip on trip.id = listed.trip_id
       where listed.student_id = e.student_id and removed_at is null
         and trip.date = $2 and cancelled_at is null
     ) other on true
     where e.student_id = any($1) and ${enrolledOn('e', '$2')}`,
    [studentIds, date],
  );
  return rows.flatMap(({ studentId, week, isClosed, dismissedAt, opensAt, shutsAt }) => [
    {
      studentId,
      from: isClosed || !isWorkingDay(week, date) ? new Date(0) : dismissedAt,
      until: null,
    },
    ...(opensAt ? [{ studentId, from: opensAt, until: shutsAt }] : []),
  ]);
}
