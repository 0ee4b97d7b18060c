import { due, statement } from '#platform/upkeep';

const CHANGED =
  `${due('account')} where key = journal_key(a.id) and due.state is not null` as const;
/** A sign-up that the backup holds unconfirmed has to be confirmed again, as it was typed. */
const CONFIRMED = `${CHANGED} and a.email_confirmed_at is not null` as const;

export const dropPendingEmails = statement(
  'update account set pending_email = null where pending_email is not null',
);

/**
 * Takes the address from each account that has changed it since the backup, since another may have
 * moved to it. Gives what `setEmail` then has to set.
 */
export const vacateChangedEmails = statement(
  `with moved as (
     select a.id, a.email, a.unproven, due.state ->> 'email' as "new_email!"
     from account a, ${CONFIRMED} and a.email is distinct from due.state ->> 'email'
       and due.state ->> 'email' is not null
   ), vacated as (update account set email = id::text where id in (select id from moved))
   select * from moved`,
);
export const setEmail = statement('update account set email = $2 where id = $1');

/** Comes first, since a mobile may have gone from one account to another since the backup. */
export const vacateChangedMobiles = statement(
  `update account a set mobile = null from ${CONFIRMED} and a.mobile is distinct from due.state ->> 'mobile'`,
);

export const reapplyCredentials = statement(
  `update account a set password_hash = due.state ->> 'password_hash', phone = due.state ->> 'phone',
     mobile = due.state ->> 'mobile', unproven = due.state ->> 'unproven',
     code_needs_password = coalesce((due.state ->> 'code_needs_password')::boolean, false),
     device_round = coalesce((due.state ->> 'device_round')::int, 0)
   from ${CONFIRMED}`,
);
export const reapplySuspensions = statement(
  `update account a set suspended_at = (due.state ->> 'suspended_at')::timestamptz from ${CHANGED}`,
);
export const reapplyAlertChoices = statement(
  `update account set alert_choices = due.state from ${due('alert_choices')} where key = journal_key(id)`,
);

export const suspendDemoAccounts = statement(
  'update account set suspended_at = $1 where is_demo and suspended_at is null',
);
