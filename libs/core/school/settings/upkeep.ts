import { due, statement } from '#platform/upkeep';

/** The steps after today's earliest bell are taken again. $1 is now. */
export const restartMornings = statement(
  `update school set morning_due_at = $1, morning_done_at =
     least($1, (($1::timestamptz at time zone time_zone)::date +
       least(bell_time, (select min(bell_time) from shift where school_id = school.id))::time) at time zone time_zone)`,
);

/** SQL: the first time after $1 at which the school's clock shows $2. */
const NEXT_EVENING =
  '((($1::timestamptz at time zone time_zone) - $2::time::interval)::date + 1 + $2::time) at time zone time_zone';

export const skipDueEvenings = statement(
  `update school set progress_due_at = ${NEXT_EVENING} where progress_due_at <= $1`,
);

/** Gives a row only if the evening of school $3 is due, and no other worker is claiming it. */
export const claimEvening = statement(
  `update school set progress_due_at = ${NEXT_EVENING}
   where id = (select id from school where id = $3 and progress_due_at <= $1 for no key update skip locked)
   returning time_zone`,
);

/** Puts off the evening of school $3 until its last shift has ended, or $2. Gives a row if it did. */
export const awaitLastShift = statement(
  `with last as (
     select (($1::timestamptz at time zone time_zone)::date + least(end_time::time, $2::time))
       at time zone time_zone as ends_at
     from shift join school on school.id = shift.school_id
     where school_id = $3 and end_time is not null order by end_time desc limit 1)
   update school set progress_due_at = ends_at from last where id = $3 and ends_at > $1 returning id`,
);

export const reapplyRejections = statement(
  `update school set approved_at = null, rejected_at = (due.state ->> 'rejected_at')::timestamptz
   from ${due('school')} where key = journal_key(school.id) and due.state ->> 'rejected_at' is not null`,
);

export const stopDemoAttendance = statement(
  'update school set attendance_enabled = false where is_demo and attendance_enabled',
);
