export interface Retention {
  what: string;
  days: number;
  /** Takes the cut-off and a batch size, and returns a row for each one that it has dealt with. */
  statement: string;
}

/** Rows that a request or another worker holds are left for the next batch. */
function remove(table: string, days: number, isOld: string): Retention {
  const statement = `delete from ${table} where ctid = any(array(
    select ctid from ${table} where ${isOld} limit $2 for update skip locked)) returning 1`;
  return { what: table, days, statement };
}

/**
 * An issue's timeline is written from its deliveries, so the first of each kind to each person
 * stays, without its address. Leaving its round takes it out of all-clears, and out of this search.
 */
const THIN_ISSUE_DELIVERIES = `
  with old_issue as (
    select id from issue
    where id in (
      select d.issue_id from delivery d join issue i on i.id = d.issue_id
      where d.issue_round is not null and d.created_at < $1 and d.state <> 'queued'
        and (i.kind <> 'missing' or i.accounted_for)
      limit $2)
    for no key update skip locked
  ), old as (
    select id, content->>'type' = 'alert' and row_number() over (
      partition by issue_id, issue_round, recipient_name, address, channel, state, content->>'type'
      order by created_at) > 1 as is_repeat
    from delivery
    where issue_id in (select id from old_issue)
      and issue_round is not null and created_at < $1 and state <> 'queued'
  ), removed as (
    delete from delivery where id in (select id from old where is_repeat) returning 1
  ), kept as (
    update delivery set address = null, issue_round = null
    where id in (select id from old where not is_repeat) returning 1)
  select from removed union all select from kept`;

/** A written warning stays on record, and must still say that it was sent. */
const REMOVE_DELIVERIES = `
  with removed as (
    delete from delivery where ctid = any(array(
      select ctid from delivery where issue_id is null and created_at < $1 and state <> 'queued'
      limit $2 for update skip locked))
    returning state, (content ->> 'warningId')::uuid as warning_id
  ), noted as (
    update attendance_warning set was_sent = true
    where id in (select warning_id from removed where state = 'sent'))
  select from removed`;

const HAS_PUSH = 'exists (select from push_subscription where session_id = session.id)';

/** Marks, issues, their histories and the audit log are the schools' records, and are never pruned. */
export const RETENTION: Retention[] = [
  remove('mail_token', 7, 'expires_at < $1'),
  // A spent one stays until it expires, so that a stolen copy is still recognised.
  remove('refresh_token', 1, 'expires_at < $1'),
  // A sign-in lapses 30 days after its last use. One with push still brings a parent their alerts.
  remove('session', 31, `refreshed_at < $1 and not ${HAS_PUSH}`),
  remove('session', 400, 'refreshed_at < $1'),
  remove('gone_push', 400, 'gone_at < $1'),
  remove('invitation', 400, 'expires_at < $1'),
  remove('notification', 90, 'created_at < $1'),
  { what: 'delivery', days: 90, statement: REMOVE_DELIVERIES },
  { what: 'issue delivery', days: 90, statement: THIN_ISSUE_DELIVERIES },
  // Longer than an academic year, within which a thing may be told only once.
  remove('told_once', 400, 'date < $1::timestamptz::date'),
  remove('hold', 90, 'date < $1::timestamptz::date'),
  remove('outbox', 90, 'parked_as is not null and run_at < $1'),
  remove('inbox_mail', 7, 'received_at < $1'),
];
