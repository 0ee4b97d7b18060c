import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- The provider's last objection, unless it was to the recipient.
alter table delivery add fault text, add fault_at timestamptz;
create index on delivery (fault_at) where fault_at is not null;
create index on delivery ((content->>'closureId')) where content->>'closureId' is not null;

alter table closure add cut_short boolean not null default false, add told_at timestamptz;

create table unsubscription (
  address_hash text not null,
  mailing text not null,
  created_at timestamptz not null,
  primary key (address_hash, mailing)
);

-- A restore must not send what someone has stopped, or stop what they have asked for again.
create function journal_unsubscription() returns trigger language plpgsql as $$
begin
  perform public.write_journal(
    'unsubscription',
    coalesce(new.address_hash, old.address_hash) || ' ' || coalesce(new.mailing, old.mailing),
    case when tg_op = 'INSERT' then jsonb_build_object('created_at', new.created_at) end);
  return null;
end $$;
create trigger journal after insert or delete on unsubscription for each row
  execute function journal_unsubscription();

create function journal_alert_choices() returns trigger language plpgsql as $$
begin
  perform public.write_journal('alert_choices', public.journal_key(new.id), new.alert_choices);
  return null;
end $$;
create trigger journal_choices after update on account for each row
  when (old.alert_choices <> new.alert_choices) execute function journal_alert_choices();
insert into journal (kind, key, state, version)
select 'alert_choices', journal_key(id), alert_choices, 1 from account where alert_choices <> '{}';

create table gone_push (
  endpoint_hash text primary key,
  gone_at timestamptz not null
);
`;

export class Channels extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
