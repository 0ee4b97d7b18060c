import { EVENING } from '#domain/results/evening';

/** Marks the comparisons that `compareQuietly` has yet to run. */
export const HELD = 'Held back by a restore. Retrying it may repeat an alert.';

const NOW = '$1::timestamptz';
const TODAY = `(${NOW} at time zone school.time_zone)::date`;
/** No step of a ladder is this many seconds along. */
const EVERY_STEP = 2 ** 31 - 1;
const TOLD_THROUGH = `case when issue.date < ${TODAY} then ${EVERY_STEP}
  else floor(extract(epoch from ${NOW} - kind_since)) end`;
/** A child missing on an earlier day than this was surely found, in the time that is lost. */
const IS_SOUGHT = `issue.kind = 'missing' and not issue.accounted_for and issue.date >= ${TODAY} - 1`;
const waitsFor = (side: string): string => `exists (
  select from delivery
  where issue_id = issue.id and side = '${side}' and state = 'queued' and content->>'type' = 'alert')`;
const FAMILY_WAITS = waitsFor('parent');
const STAFF_WAIT = `(${waitsFor('school')}
  or exists (select from summary_line where issue_id = issue.id and waiting = 'missing')
  or school.id in (
    select school_id from delivery where state = 'queued' and content @> '{"type": "summary", "kind": "missing"}'))`;
const MISSED_AN_EVENING = `
  select id from school where progress_due_at <= ${NOW} and progress_due_at > 'epoch'
  union select school_id from outbox where job = 'daily-progress'`;

/**
 * The server that made a backup went on working afterwards, so whatever fell due between then and
 * now has probably been sent. These statements, in this order, write it off. `$1` is now.
 */
export const SILENCE_ISSUES = [
  // But "probably" is not enough for a missing child. A side that had an alert waiting has its ladder
  // climbed again, which finds the people and addresses of today and not those of the backup.
  `with owed as (
     update issue set steps_told = null, next_step_at = ${NOW},
       told_family_through = case when ${FAMILY_WAITS} then -1 else told_family_through end,
       told_staff_through = case when ${STAFF_WAIT} then -1 else told_staff_through end
     from school where school.id = issue.school_id and ${IS_SOUGHT} and (${FAMILY_WAITS} or ${STAFF_WAIT})
     returning issue.id, issue.school_id)
   insert into outbox (school_id, job, queue, payload, due_at, run_at)
   select school_id, 'ladder-step', 'urgent', jsonb_build_object('issueId', id), ${NOW}, ${NOW} from owed`,

  // An alert counts as failed, not withheld, so that whoever did get it still gets the all-clear.
  `update delivery
   set state = case when content->>'type' in ('alert', 'word') then 'failed' else 'withheld' end
   where state = 'queued'`,

  // Today's other ladders go on from their next step. What a hold still keeps back has never been sent.
  `update issue set steps_told = null,
     told_staff_through = greatest(told_staff_through, ${TOLD_THROUGH}),
     told_family_through = greatest(told_family_through, case when (held_until > ${NOW}) is not true
       then ${TOLD_THROUGH} end)
   from school where school.id = issue.school_id and not accounted_for and next_step_at <= ${NOW}
     and not (${IS_SOUGHT})`,

  // Likewise a summary that was waiting counts as sent, so that its all-clear follows.
  `update summary_line set waiting = null, alerted_as = case
     when waiting = 'all-clear' then null when waiting <> 'hold' then waiting end
   where waiting is not null`,

  // Nobody knows what these families have heard, so the office should ring them.
  `update issue set call_listed_at = ${NOW}
   from school where school.id = issue.school_id and issue.date = ${TODAY}
     and kind <> 'mismatch' and not accounted_for and call_listed_at is null`,
];

const SILENCE_SCHEDULES = [
  // The steps after today's bell are taken again, so that the lost registers are chased.
  `update school set morning_due_at = ${NOW},
     morning_done_at = least(${NOW}, (${TODAY} + bell_time::time) at time zone time_zone)`,

  `with missed as (${MISSED_AN_EVENING}), withdrawn as (
     delete from told_score told where school_id in (select id from missed)
       and not exists (select from score where (exam_id, student_id) = (told.exam_id, told.student_id)))
   insert into told_score (school_id, exam_id, student_id, marks, exempt, max_marks)
   select exam.school_id, exam_id, student_id, marks, exempt, max_marks
   from exam join score on score.exam_id = exam.id
   where exam.school_id in (select id from missed) and published_at > ${NOW} - interval '1 year'
     and exists (select from guardian_link where student_id = score.student_id and status = 'active')
   on conflict (exam_id, student_id) do update
     set marks = excluded.marks, exempt = excluded.exempt, max_marks = excluded.max_marks`,

  `update school set progress_due_at = (
     ((${NOW} at time zone time_zone) - interval '${EVENING.from}')::date + 1 + time '${EVENING.from}'
   ) at time zone time_zone
   where progress_due_at <= ${NOW}`,
];

/** Jobs that send nothing by themselves. A ladder's step sends only what its issue still owes. */
export const KEPT_JOBS = ['compare', 'ladder-step', 'dispute-deadline', 'recount'];

const SILENCE_JOBS = [
  `delete from outbox where job <> all('{${KEPT_JOBS.join()}}')`,
  `update outbox set state = 'pending', queued_as = null, queued_at = null where state = 'queued'`,
  `update outbox set state = 'parked', parked_as = gen_random_uuid(), last_error = '${HELD}'
   where job = 'compare' and state = 'pending' and due_at <= ${NOW}`,
];

/** A job left in Redis names outbox rows by id. No new row may get an id that was ever used. */
const FRESH_JOB_IDS = `select setval(pg_get_serial_sequence('outbox', 'id'),
  (extract(epoch from clock_timestamp()) * 1e6)::bigint)`;

/** For psql, which takes no parameters. */
export function silenceScript(now: Date): string {
  return [FRESH_JOB_IDS, ...SILENCE_ISSUES, ...SILENCE_SCHEDULES, ...SILENCE_JOBS]
    .map((statement) => `${statement.replaceAll('$1', `'${now.toISOString()}'`)};\n`)
    .join('');
}
