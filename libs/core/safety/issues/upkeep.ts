import { dashNameInJson, statement } from '#platform/upkeep';

export const dashNameInIssueEvents = statement(
  `update issue_event set ${dashNameInJson('event')}
     and issue_id = any(array(select id from issue where school_id = $1))`,
);

export const dashNameInEvidence = statement(
  `update issue set ${dashNameInJson('evidence')} and school_id = $1`,
);

/** For a restore. The next step that rings then starts at the top of the calling order. */
export const stopAllRinging = statement(
  'update issue set ringing = null where ringing is not null',
);

// The rest is for a restore, and takes the present time as $1.

const TODAY = '($1::timestamptz at time zone school.time_zone)::date';
/** On an earlier day's issue, a number of seconds that is past every step of a ladder. */
const TOLD_THROUGH = `case when issue.date < ${TODAY} then 2147483647
  else floor(extract(epoch from $1::timestamptz - kind_since)) end` as const;
/** A child missing on an earlier day than this was surely found, in the time that is lost. */
const IS_SOUGHT =
  `issue.kind = 'missing' and not issue.accounted_for and issue.date >= ${TODAY} - 1` as const;
const waitsFor = <Side extends string>(side: Side) =>
  `exists (
  select from delivery
  where issue_id = issue.id and side = '${side}' and state = 'queued' and content->>'type' = 'alert')` as const;
const STAFF_WAIT = `(${waitsFor('school')}
  or exists (select from summary_line where issue_id = issue.id and waiting = 'missing')
  or school.id in (
    select school_id from delivery where state = 'queued' and content @> '{"type": "summary", "kind": "missing"}'))` as const;

/**
 * A side that had a missing child's alert waiting has its ladder climbed again, which finds the
 * people and addresses of today and not those of the backup.
 */
export const restartSearches = statement(
  `update issue set steps_told = null, next_step_at = $1,
     told_family_through = case when ${waitsFor('parent')} then -1 else told_family_through end,
     told_staff_through = case when ${STAFF_WAIT} then -1 else told_staff_through end
   from school where school.id = issue.school_id and ${IS_SOUGHT} and (${waitsFor('parent')} or ${STAFF_WAIT})`,
);

/** The other ladders go on from their next step. What a hold still keeps back has never been sent. */
export const skipDueSteps = statement(
  `update issue set steps_told = null,
     told_staff_through = greatest(told_staff_through, ${TOLD_THROUGH}),
     told_family_through = greatest(told_family_through, case when (held_until > $1) is not true
       then ${TOLD_THROUGH} end)
   from school where school.id = issue.school_id and not accounted_for and next_step_at <= $1
     and not (${IS_SOUGHT})`,
);

export const listTodayForCalls = statement(
  `update issue set call_listed_at = $1
   from school where school.id = issue.school_id and issue.date = ${TODAY}
     and kind <> 'mismatch' and not accounted_for and call_listed_at is null`,
);
