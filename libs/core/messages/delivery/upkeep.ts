import { deleteOld, statement } from '#platform/upkeep';

export const pruneNotifications = statement(deleteOld('notification', 'created_at < $1'));
export const pruneToldOnce = statement(deleteOld('told_once', 'date < $1::timestamptz::date'));
export const pruneEarlyReceipts = statement(deleteOld('early_receipt', 'at < $1'));
export const pruneInbound = statement(deleteOld('whatsapp_inbound', 'received_at < $1'));
export const prunePaidCounts = statement(deleteOld('paid_count', 'date < $1::timestamptz::date'));
export const pruneInbox = statement(deleteOld('inbox_mail', 'received_at < $1'));

/** Those that belong to no issue. */
export const pruneDeliveries = statement(
  `${deleteOld('delivery', "issue_id is null and created_at < $1 and state <> 'queued'")},
     case when state = 'sent' then content ->> 'warningId' end as sent_warning_id`,
);

/**
 * An issue's timeline is written from its deliveries, so the first of each kind to each person
 * stays, without its address. It loses its round too, so that no all-clear follows it and this
 * statement does not find it again.
 */
export const thinIssueDeliveries = statement(
  `with old_issue as (
     select id from issue
     where id in (
       select d.issue_id from delivery d join issue i on i.id = d.issue_id
       where d.issue_round is not null and d.created_at < $1 and d.state <> 'queued'
         and (i.kind <> 'missing' or i.accounted_for)
       limit $2)
     for no key update skip locked
   ), old as (
     select id, content->>'type' = 'alert' and row_number() over (
       partition by issue_id, issue_round, recipient_name, address, channel, state, call_result,
         content->>'type'
       order by created_at) > 1 as is_repeat
     from delivery
     where issue_id in (select id from old_issue)
       and issue_round is not null and created_at < $1 and state <> 'queued'
   ), removed as (
     delete from delivery where id in (select id from old where is_repeat) returning 1
   ), kept as (
     update delivery set address = null, provider_id = null, issue_round = null
     where id in (select id from old where not is_repeat) returning 1)
   select from removed union all select from kept`,
);

/** An alert counts as failed, not withheld, so that whoever did get it still gets the all-clear. */
export const writeOffQueuedDeliveries = statement(
  `update delivery
   set state = case when content->>'type' in ('alert', 'word') then 'failed' else 'withheld' end
   where state = 'queued'`,
);

/** After a restore no job watches a call, or a message that has an SMS in reserve. */
export const writeOffFollowUps = statement(
  `update delivery set falls_back = false, call_deadline = null
   where falls_back and delivered_at is null or call_deadline is not null`,
);
