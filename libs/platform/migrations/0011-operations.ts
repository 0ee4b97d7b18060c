import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table service_setting
  -- Null until a process first uses the database. See database-mode.ts.
  add is_demo boolean,
  -- While a restore is unfinished: when its backup was made.
  add restoring_from timestamptz;

alter table school add rejected_at timestamptz, add check (rejected_at is null or approved_at is null);

-- Who did what with a school's records: ids and facts, never typed text. account_id outlives its account.
create table access_record (
  id uuid primary key,
  school_id uuid not null references school,
  at timestamptz not null,
  account_id uuid,
  role text not null,
  action text not null
);
create index on access_record (school_id, at, id);
insert into access_record select id, school_id, erased_at, null, 'head', 'erase-pupil' from erasure;

-- The latest state of whatever a restore must not undo, one row for each thing.
create table journal (
  kind text not null,
  key text not null,
  -- Null if the thing has gone.
  state jsonb,
  -- Microseconds since 1970, so that the entries of two databases can be compared.
  version bigint not null,
  -- Whether the file beside the backups has it.
  copied boolean not null default false,
  -- False from when a restore brings it in until that restore has acted on it.
  applied boolean not null default true,
  primary key (kind, key)
);
create index on journal (kind) where not copied;

-- A hash, so that the journal keeps not even the id of someone who was erased.
create function journal_key(variadic ids uuid[]) returns text language sql immutable as $$
  select left(encode(sha256(convert_to(array_to_string(ids, ' '), 'UTF8')), 'hex'), 32)
$$;

create function write_journal(kind text, key text, state jsonb) returns void language sql as $$
  insert into public.journal as j (kind, key, state, version)
  select $1, $2, $3, (extract(epoch from clock_timestamp()) * 1e6)::bigint
  where current_setting('haazir.applying_journal', true) is distinct from 'on'
  on conflict (kind, key) do update
    set state = excluded.state, version = greatest(excluded.version, j.version + 1), copied = false
$$;

-- Its arguments are the columns of the key, and those of the state.
create function journal_row() returns trigger language plpgsql as $$
declare
  fields jsonb := to_jsonb(case when tg_op = 'DELETE' then old else new end);
begin
  perform public.write_journal(
    tg_table_name,
    public.journal_key(variadic array(select (fields ->> name)::uuid from unnest(tg_argv[0]::text[]) name)),
    (select jsonb_object_agg(name, fields -> name) from unnest(tg_argv[1]::text[]) name));
  return null;
end $$;

-- Triggers, so that no way of making one of these changes can miss the journal.
create trigger journal after update on account for each row
  when ((old.password_hash, old.email, old.phone, old.suspended_at)
    is distinct from (new.password_hash, new.email, new.phone, new.suspended_at)
    or old.email_confirmed_at is not null and old.unproven is distinct from new.unproven)
  execute function journal_row('{id}', '{password_hash, email, phone, suspended_at, unproven}');
create trigger journal after update on staff for each row
  when (old.role <> new.role)
  execute function journal_row('{school_id, account_id}', '{role}');
create trigger journal after update on guardian_link for each row
  when (old.status <> new.status and array[old.status, new.status] && '{declined, ended}')
  execute function journal_row('{id}', '{status, decided_at}');
create trigger journal after update on student_contact for each row
  when ((old.removed_at, old.kind) is distinct from (new.removed_at, new.kind))
  execute function journal_row('{student_id, contact_id}', '{removed_at, kind}');
create trigger journal after update on contact for each row
  when ((old.email, old.phone) is distinct from (new.email, new.phone))
  execute function journal_row('{id}', '{email, phone}');
create trigger journal after update on school for each row
  when (old.rejected_at is distinct from new.rejected_at)
  execute function journal_row('{id}', '{rejected_at}');
-- An erased contact's addresses leave the journal too.
create trigger journal_gone after delete on contact for each row
  execute function journal_row('{id}', '{}');
create trigger journal_gone after delete on push_subscription for each row
  execute function journal_row('{id}', '{}');

-- What can still be told of earlier changes. Version 1 gives way to any later entry.
insert into journal (kind, key, state, version)
select 'account', journal_key(id), jsonb_build_object(
    'password_hash', password_hash, 'email', email, 'phone', phone, 'suspended_at', suspended_at,
    'unproven', unproven), 1
from account
where suspended_at is not null or email in (
  select coalesce(content ->> 'newEmail', address) from delivery
  where content ->> 'type' in ('password-changed', 'email-change-asked'))
union all
select 'staff', journal_key(school_id, account_id), null, 1
from (select distinct school_id, account_id from notification) known
join account on account.id = account_id and user_type = 'school'
where not exists (select from staff where (school_id, account_id) = (known.school_id, known.account_id))
union all
select 'guardian_link', journal_key(id), jsonb_build_object('status', status, 'decided_at', decided_at), 1
from guardian_link where status in ('declined', 'ended')
union all
select 'student_contact', journal_key(student_id, contact_id),
  jsonb_build_object('removed_at', removed_at, 'kind', kind), 1
from student_contact where removed_at is not null;
`;

export class Operations extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
