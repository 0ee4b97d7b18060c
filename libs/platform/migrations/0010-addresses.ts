import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- Opening a mailed link shows who reads the mail, not who chose the password. Until the two are
-- known to be one person, this names what brought the address to the account.
alter table account add unproven text check (unproven in ('sign-up', 'change'));
update account set unproven = 'sign-up' where email_confirmed_at is null;

alter table mail_token add spent_at timestamptz;

alter table school
  add awaits_confirmation boolean not null default false,
  drop constraint school_phone_unique;
update school set awaits_confirmation = true
  from staff join account on account.id = staff.account_id
  where staff.school_id = school.id and role = 'head' and email_confirmed_at is null;
create unique index school_phone_unique on school (phone) where not awaits_confirmation;

-- The account that registered a school went by the school's name.
update account set name = school.principal_name
  from staff join school on school.id = staff.school_id
  where staff.account_id = account.id and account.name = school.name;

alter table invitation add wrong_tries int not null default 0;
-- A sign-up that is still waiting with a printed slip needs the second fact, as any other does.
update guardian_link l set invitation_id = null
  from invitation i, account a
  where i.id = l.invitation_id and i.email is null and a.id = l.account_id and not exists (
    select from student_contact sc join contact c on c.id = sc.contact_id
    where sc.student_id = i.student_id and sc.kind = 'guardian' and sc.removed_at is null
      and c.phone = a.phone);

alter table guardian_link add gave text check (gave in ('email', 'contact'));
alter table contact add former_emails text[] not null default '{}';
create index on guardian_link (contact_id);

-- Whom a message is for, whatever becomes of their address. It outlives the account.
alter table delivery add account_id uuid;
update delivery set account_id = a.id
  from account a, issue
  where a.email = delivery.address and delivery.side = 'school'
    and issue.id = delivery.issue_id and issue.round = delivery.issue_round;

-- A contact has one linked account at most, and that account's email address.
do $$
declare
  pair record;
  old contact;
  own uuid;
begin
  for pair in
    select l.contact_id, a.id as account_id, a.email
    from guardian_link l join account a on a.id = l.account_id join contact c on c.id = l.contact_id
    where l.status = 'active' and c.email is distinct from a.email
    group by l.contact_id, a.id order by min(l.created_at), a.id
  loop
    select * into old from contact where id = pair.contact_id;
    -- It is split if another parent is linked through it. So is one that was matched by its phone
    -- alone, if it is also the contact of a pupil whom this parent may not see.
    if not exists (
      select from guardian_link
      where contact_id = old.id and status = 'active' and account_id <> pair.account_id
    ) and (old.email is not null or not exists (
      select student_id from student_contact where contact_id = old.id and removed_at is null
      except select student_id from guardian_link where account_id = pair.account_id and status = 'active')
    ) then
      update contact c set email = pair.email, former_emails = array_remove(array[old.email], null)
      where c.id = old.id or (
        c.school_id = old.school_id and c.email = old.email and lower(c.name) = lower(old.name)
        and not exists (select from guardian_link where contact_id = c.id and status = 'active'));
      continue;
    end if;

    own := gen_random_uuid();
    insert into contact (id, school_id, name, phone, email, language)
      values (own, old.school_id, old.name, old.phone, pair.email, old.language);
    update guardian_link set contact_id = own
      where contact_id = old.id and account_id = pair.account_id and status = 'active';
    insert into student_contact (school_id, student_id, contact_id, kind, position)
      select school_id, student_id, own, kind, position from student_contact
      where contact_id = old.id and student_id in (select student_id from guardian_link where contact_id = own);
    delete from student_contact sc
      where contact_id = old.id and student_id in (select student_id from guardian_link where contact_id = own)
        and not exists (
          select from guardian_link
          where student_id = sc.student_id and contact_id = old.id and status = 'active');
    update mail_token t set contact_id = own from issue
      where t.contact_id = old.id and issue.id = t.issue_id
        and issue.student_id in (select student_id from guardian_link where contact_id = own)
        and (t.address = pair.email or not exists (
          select from student_contact where student_id = issue.student_id and contact_id = old.id));
  end loop;
end $$;

-- A pupil's contacts, each with the account that is linked through it, if any. own_phone is the
-- account's number. Nobody has verified it, so it never takes the place of the school's mobile.
create or replace view reachable_contact as
  select sc.student_id, sc.contact_id, sc.kind, sc.position, a.id as account_id,
    coalesce(c.name, a.name) as name, c.email as address,
    coalesce(substring(c.phone from '^[5-9].*'), substring(a.phone from '^[5-9].*'), c.phone, a.phone) as phone,
    a.alert_choices as choices,
    array(select id from push_subscription where account_id = a.id) as devices,
    a.phone as own_phone
  from student_contact sc
  join contact c on c.id = sc.contact_id
  left join guardian_link l
    on l.student_id = sc.student_id and l.contact_id = c.id and l.status = 'active'
  left join account a on a.id = l.account_id
  where sc.removed_at is null;

-- A consent whose account was deleted: a row for each school that the parent was linked to or had
-- asked, or one row with no school. It holds no name or address of its own.
create table withdrawn_consent (
  id uuid primary key,
  account_id uuid not null,
  school_id uuid references school,
  contact_id uuid,
  notice_version int not null,
  language text not null,
  given_at timestamptz not null,
  withdrawn_at timestamptz not null,
  foreign key (school_id, contact_id) references contact (school_id, id) on delete set null (contact_id)
);
create index on withdrawn_consent (school_id, contact_id);
`;

export class Addresses extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
