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
create index on delivery (address, created_at) where channel = 'whatsapp';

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

-- No foreign keys: the record of who agreed outlives that account or school.
create table whatsapp_opt_in (
  number_hash text primary key,
  how text,
  given_at timestamptz,
  account_id uuid,
  contact_id uuid,
  school_id uuid,
  stopped_at timestamptz
);
`;

export class Receipts extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
