import { REFRESH_LIFE_SECONDS } from '#core/accounts/sign-in/end-sign-ins';

/**
 * For psql: ends every sign-in and mailed link, since any of them may have been ended after the
 * backup. An invitation goes with its link, so that the school sees that it must be sent again.
 *
 * A device that takes pushes must go on getting alerts, so its subscription moves to a new sign-in
 * that has already lapsed and has no token. That needs the journal, which says which devices
 * signed out after the backup.
 */
export function endSignInsScript(now: Date, { keepPush }: { keepPush: boolean }): string {
  const lapsedAt = new Date(now.getTime() - REFRESH_LIFE_SECONDS * 1000).toISOString();
  return `
    with moved as (
      update push_subscription set session_id = gen_random_uuid() where ${String(keepPush)}
      returning session_id, account_id)
    insert into session (id, account_id, created_at, refreshed_at)
    select session_id, account_id, '${lapsedAt}', '${lapsedAt}' from moved;
    delete from session
    where not (${String(keepPush)} and id in (select session_id from push_subscription));
    delete from mail_token;
    delete from invitation;
    update account set pending_email = null where pending_email is not null;
  `;
}
