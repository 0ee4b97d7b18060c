import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table account alter email drop not null, alter password_hash drop not null,
  -- The number in phone, once a code has shown that it is the account's.
  add mobile text constraint account_mobile_unique unique,
  add code_needs_password boolean not null default false,
  add device_round int not null default 0,
  add check (mobile is null or mobile is not distinct from phone);

drop trigger journal on account;
create trigger journal after update on account for each row
  when ((old.password_hash, old.email, old.phone, old.mobile, old.suspended_at, old.code_needs_password, old.device_round)
    is distinct from (new.password_hash, new.email, new.phone, new.mobile, new.suspended_at, new.code_needs_password, new.device_round)
    or old.email_confirmed_at is not null and old.unproven is distinct from new.unproven)
  execute function journal_row('{id}',
    '{password_hash, email, phone, mobile, suspended_at, unproven, code_needs_password, device_round}');

alter table guardian_link add mobile text;
alter table invitation add phone text, add check (phone is null or role is not null and email is null);
create index on invitation (phone) where phone is not null;

-- The code itself is not here. It is worked out from the id and the server's secret.
create table mobile_code (
  id uuid primary key,
  phone text not null,
  account_id uuid references account on delete cascade,
  wrong_tries int not null default 0,
  created_at timestamptz not null,
  ended_at timestamptz
);
create index on mobile_code (phone);
create index on mobile_code (created_at);
create index on mobile_code (account_id) where account_id is not null;

create table birth_date_guess (
  school_id uuid not null,
  student_id uuid not null,
  phone text not null,
  wrong_tries int not null,
  primary key (student_id, phone),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
`;

export class Mobiles extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
