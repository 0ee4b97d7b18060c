import { deleteOld, due, statement } from '#platform/upkeep';

export const pruneGonePushes = statement(deleteOld('gone_push', 'gone_at < $1'));

/** SQL: the id of the sign-in to which a restore moves the subscription `push`. */
export const NEXT_SIGN_IN = 'md5(push.session_id::text || push.id)::uuid';

export const movePushesToNextSignIns = statement(
  `update push_subscription push set session_id = ${NEXT_SIGN_IN}`,
);

export const reapplyUnsubscriptions = statement(
  `with resubscribed as (
     delete from unsubscription using ${due('unsubscription')}
     where key = address_hash || ' ' || mailing and due.state is null)
   insert into unsubscription (address_hash, mailing, created_at)
   select split_part(key, ' ', 1), split_part(key, ' ', 2), (state ->> 'created_at')::timestamptz
   from ${due('unsubscription')} where state is not null on conflict do nothing`,
);

export const reapplyOptIns = statement(
  `with withdrawn as (
     delete from whatsapp_opt_in using ${due('whatsapp_opt_in')}
     where key = number_hash and due.state is null)
   insert into whatsapp_opt_in
   select (jsonb_populate_record(null::whatsapp_opt_in, state)).*
   from ${due('whatsapp_opt_in')} where state is not null
   on conflict (number_hash) do update
     set (how, given_at, account_id, contact_id, school_id, stopped_at) = (excluded.how,
       excluded.given_at, excluded.account_id, excluded.contact_id, excluded.school_id, excluded.stopped_at)`,
);
