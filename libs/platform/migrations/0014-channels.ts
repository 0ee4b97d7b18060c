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
