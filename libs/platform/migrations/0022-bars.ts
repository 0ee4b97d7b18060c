import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table bar
  -- Every email and phone that the adult is known to have had since the bar.
  add addresses text[] not null default '{}',
  -- Their accounts. These outlive an account, since a restore may bring one back.
  add account_ids uuid[] not null default '{}';
create index on bar (contact_id);

-- Without barred contacts, and without a barred adult's addresses, whoever else is listed with them.
-- roster_phone is the school's own number for the contact.
create or replace view reachable_contact as
  select sc.student_id, sc.contact_id, sc.kind, sc.position, a.id as account_id,
    coalesce(c.name, a.name) as name, usable.email as address,
    coalesce(substring(usable.phone from '^[5-9].*'), substring(usable.own_phone from '^[5-9].*'),
      usable.phone, usable.own_phone) as phone,
    a.alert_choices as choices,
    array(select id from push_subscription where account_id = a.id) as devices,
    usable.own_phone, usable.phone as roster_phone
  from student_contact sc
  join contact c on c.id = sc.contact_id
  left join guardian_link l
    on l.student_id = sc.student_id and l.contact_id = c.id and l.status = 'active'
  left join account a on a.id = l.account_id
  cross join lateral (
    select bool_or(bar.contact_id = c.id) as is_barred,
      case when bool_or(c.email = any(addresses)) then null else c.email end as email,
      case when bool_or(c.phone = any(addresses)) then null else c.phone end as phone,
      case when bool_or(a.phone = any(addresses)) then null else a.phone end as own_phone
    from bar where bar.student_id = sc.student_id) usable
  where sc.removed_at is null and usable.is_barred is not true;

-- A bar's addresses, and those that a contact has now. One that reaches another of the pupil's contacts
-- is left out, or a barred parent could cut off the other by typing their number into a profile.
create function addresses_with(bar, contact_id uuid) returns text[] language sql stable as $$
  select $1.addresses || array(
    select given from public.contact c, unnest(array[c.email, c.phone]) given
    where c.id = $2 and given is not null and given <> all($1.addresses) and not exists (
      select from public.reachable_contact r
      where r.student_id = $1.student_id and r.contact_id <> $2
        and given in (r.address, r.roster_phone, r.own_phone)))
$$;

-- Triggers, so that no way of editing, merging or splitting contacts can leave a bar behind.
create function follow_contact() returns trigger language plpgsql as $$
begin
  update public.bar set addresses = public.addresses_with(bar, new.id) where contact_id = new.id;
  return null;
end $$;
create trigger follow_bar after update on contact for each row
  when ((old.email, old.phone) is distinct from (new.email, new.phone))
  execute function follow_contact();

create function follow_tie() returns trigger language plpgsql as $$
begin
  update public.bar set contact_id = new.contact_id
  where (student_id, contact_id) = (old.student_id, old.contact_id);
  return null;
end $$;
create trigger follow_bar after update on student_contact for each row
  when (old.contact_id <> new.contact_id)
  execute function follow_tie();

create function move_bar() returns trigger language plpgsql as $$
begin
  new.addresses := public.addresses_with(new, new.contact_id);
  insert into public.photo (id, school_id, bar_id, bytes, created_at)
  select gen_random_uuid(), school_id, new.id, bytes, created_at
  from public.photo where contact_id = old.contact_id and created_at <= old.created_at
  on conflict do nothing;
  return new;
end $$;
create trigger move_bar before update on bar for each row
  when (old.contact_id is distinct from new.contact_id)
  execute function move_bar();

-- A lifted bar has no state. One that went with its pupil has an empty state: the journal then keeps
-- nothing of the adult, and a restore that brings the pupil back leaves the backup's bar in place.
create function journal_bar() returns trigger language plpgsql as $$
begin
  if tg_op <> 'DELETE' then
    perform public.write_journal('bar', public.journal_key(new.id),
      to_jsonb(new) - 'student_id' || jsonb_build_object('pupil', public.journal_key(new.student_id)));
  else
    perform public.write_journal('bar', public.journal_key(old.id),
      case when not exists (select from public.student where id = old.student_id) then '{}'::jsonb end);
  end if;
  return null;
end $$;
create trigger journal after insert or update or delete on bar for each row execute function journal_bar();
`;

export class Bars extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
