import { due, statement } from '#platform/upkeep';

/** The steps after today's bell are taken again. $1 is now. */
export const restartMornings = statement(
  `update school set morning_due_at = $1, morning_done_at =
     least($1, (($1::timestamptz at time zone time_zone)::date + bell_time::time) at time zone time_zone)`,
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

export const reapplyRejections = statement(
  `update school set approved_at = null, rejected_at = (due.state ->> 'rejected_at')::timestamptz
   from ${due('school')} where key = journal_key(school.id) and due.state ->> 'rejected_at' is not null`,
);

export const stopDemoAttendance = statement(
  'update school set attendance_enabled = false where is_demo and attendance_enabled',
);
