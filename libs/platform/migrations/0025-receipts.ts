import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table delivery
  drop constraint delivery_channel_check,
  add check (channel in ('mail', 'sms', 'push', 'whatsapp', 'voice')),
  add provider_id text,
  add delivered_at timestamptz,
  add read_at timestamptz,
  add answered_at timestamptz,
  add expires_at timestamptz,
  add hindrance text,
  add falls_back boolean not null default false,
  add is_bulk boolean not null default false;
create index on delivery (provider_id) where provider_id is not null;
create index on contact (phone);
create index on account (phone);

-- A provider may report on a message before its answer to our request has been stored.
create table early_receipt (
  channel text not null,
  provider_id text not null,
  status text not null,
  hindrance text,
  fault text,
  at timestamptz not null,
  primary key (channel, provider_id, status)
);

-- No foreign keys, since the record of who agreed outlives that account or contact.
create table whatsapp_opt_in (
  number_hash text primary key,
  how text,
  given_at timestamptz,
  account_id uuid,
  contact_id uuid,
  school_id uuid,
  stopped_at timestamptz
);
create index on whatsapp_opt_in (account_id);

-- A restore must not write to a number that has sent STOP since, or drop one that has agreed.
create function journal_opt_in() returns trigger language plpgsql as $$
begin
  perform public.write_journal('whatsapp_opt_in', coalesce(new.number_hash, old.number_hash),
    case when tg_op <> 'DELETE' then to_jsonb(new) end);
  return null;
end $$;
create trigger journal after insert or update or delete on whatsapp_opt_in for each row
  execute function journal_opt_in();

-- Meta sends a message again for up to seven days, and in any order.
create table whatsapp_inbound (
  id text primary key,
  number_hash text not null,
  kind text not null,
  delivery_id uuid,
  sent_at timestamptz not null,
  received_at timestamptz not null
);
create index on whatsapp_inbound (number_hash);

create table message_cap (
  school_id uuid primary key references school on delete cascade,
  cap int check (cap >= 0)
);

create table paid_count (
  school_id uuid not null references school on delete cascade,
  date date not null,
  whatsapp int not null default 0,
  sms int not null default 0,
  voice int not null default 0,
  capped int not null default 0,
  held_back int not null default 0,
  primary key (school_id, date)
);
`;

export class Receipts extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
