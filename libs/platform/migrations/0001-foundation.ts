import { Migration } from '@mikro-orm/migrations';

// Every table that a school owns has school_id, and its foreign keys include it,
// so no row can point into another school.
const SQL = `
create extension if not exists btree_gist;

create table account (
  id uuid primary key,
  email text not null constraint account_email_unique unique check (email = lower(email)),
  name text not null,
  user_type text not null check (user_type in ('parent', 'school', 'admin')),
  password_hash text not null,
  phone text,
  state text,
  city text,
  is_demo boolean not null,
  email_confirmed_at timestamptz,
  pending_email text,
  suspended_at timestamptz,
  alert_choices jsonb not null default '{}',
  created_at timestamptz not null
);

create table session (
  id uuid primary key,
  account_id uuid not null references account on delete cascade,
  user_agent text,
  created_at timestamptz not null,
  refreshed_at timestamptz not null,
  reauthenticated_at timestamptz
);
create index on session (account_id);

create table refresh_token (
  hash text primary key,
  session_id uuid not null references session on delete cascade,
  expires_at timestamptz not null,
  spent_at timestamptz
);
create index on refresh_token (session_id);

create table push_subscription (
  id uuid primary key,
  account_id uuid not null references account on delete cascade,
  session_id uuid not null references session on delete cascade,
  endpoint text not null unique,
  p256dh text not null,
  auth text not null
);
create index on push_subscription (account_id);
create index on push_subscription (session_id);

create table school (
  id uuid primary key,
  name text not null,
  principal_name text not null,
  address text not null,
  phone text not null constraint school_phone_unique unique,
  estd_year int not null,
  state text not null,
  city text not null,
  time_zone text not null default 'Asia/Kolkata',
  bell_time text not null default '08:00' check (bell_time ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'),
  year_start_month int not null default 4 check (year_start_month between 1 and 12),
  week jsonb not null default '{"days": [1, 2, 3, 4, 5, 6], "offs": []}',
  calendar_set_at timestamptz,
  promoted_on date,
  morning_done_at timestamptz,
  morning_due_at timestamptz not null default 'epoch',
  ladders jsonb not null default '{}',
  attendance_enabled boolean not null default true,
  is_demo boolean not null default false,
  approved_at timestamptz,
  created_at timestamptz not null
);

create index on school (morning_due_at);

create table staff (
  account_id uuid primary key references account on delete cascade,
  school_id uuid not null references school,
  role text not null check (role in ('head', 'office', 'teacher')),
  unique (school_id, account_id)
);
create unique index one_head_per_school on staff (school_id) where role = 'head';

create table class (
  id uuid primary key,
  school_id uuid not null references school,
  grade text not null,
  section text not null,
  capacity int check (capacity > 0),
  unique (school_id, id)
);
create unique index class_name_unique on class (school_id, grade, lower(section));

create table class_teacher (
  id uuid primary key,
  school_id uuid not null,
  class_id uuid not null,
  account_id uuid not null,
  only_on date,
  foreign key (school_id, class_id) references class (school_id, id) on delete cascade,
  foreign key (school_id, account_id) references staff (school_id, account_id) on delete cascade
);
create index on class_teacher (class_id);
create index on class_teacher (account_id);

create table closure (
  id uuid primary key,
  school_id uuid not null references school,
  name text not null,
  first_day date not null,
  last_day date not null check (last_day >= first_day),
  whole_school boolean not null,
  families_told boolean not null,
  unique (school_id, id)
);

create table closure_class (
  school_id uuid not null,
  closure_id uuid not null,
  class_id uuid not null,
  primary key (closure_id, class_id),
  foreign key (school_id, closure_id) references closure (school_id, id) on delete cascade,
  foreign key (school_id, class_id) references class (school_id, id) on delete cascade
);

create view class_closure as
  select class.id as class_id, closure.id as closure_id, closure.name, closure.first_day, closure.last_day
  from closure join class using (school_id)
  where closure.whole_school
    or exists (select from closure_class c where c.closure_id = closure.id and c.class_id = class.id);

create table student (
  id uuid primary key,
  school_id uuid not null references school,
  name text not null,
  admission_no text,
  pen text,
  date_of_birth date,
  address text,
  -- What it takes to undo the last promotion.
  promoted_on date,
  last_day_before_promotion date,
  unique (school_id, id),
  unique (school_id, admission_no),
  unique (school_id, pen)
);

create table enrolment (
  id uuid primary key,
  school_id uuid not null,
  student_id uuid not null,
  class_id uuid not null,
  roll_no text,
  first_day date not null,
  last_day date check (last_day >= first_day),
  unique (school_id, student_id, id),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade,
  foreign key (school_id, class_id) references class (school_id, id),
  constraint one_class_at_a_time
    exclude using gist (student_id with =, daterange(first_day, last_day, '[]') with &&)
);
create index on enrolment (class_id);
create index on enrolment (student_id);

create table contact (
  id uuid primary key,
  school_id uuid not null references school,
  name text,
  phone text,
  email text check (email = lower(email)),
  unique (school_id, id)
);

create table student_contact (
  school_id uuid not null,
  student_id uuid not null,
  contact_id uuid not null,
  kind text not null check (kind in ('guardian', 'emergency')),
  position int not null,
  removed_at timestamptz,
  primary key (student_id, contact_id),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade,
  foreign key (school_id, contact_id) references contact (school_id, id) on delete cascade
);
create index on student_contact (contact_id);

create table invitation (
  id uuid primary key,
  school_id uuid not null references school,
  email text,
  -- To staff:
  name text,
  role text check (role in ('office', 'teacher')),
  class_ids uuid[] not null,
  -- To a guardian:
  student_id uuid,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  check ((role is null) <> (student_id is null)),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on invitation (school_id, email);
create index on invitation (student_id);

create table mail_token (
  hash text primary key,
  purpose text not null,
  address text,
  account_id uuid references account on delete cascade,
  session_id uuid references session on delete cascade,
  invitation_id uuid references invitation on delete cascade,
  issue_id uuid,
  contact_id uuid references contact on delete cascade,
  expires_at timestamptz not null
);
create index on mail_token (account_id);
create index on mail_token (session_id) where session_id is not null;
create index on mail_token (invitation_id);
create index on mail_token (contact_id);

create table guardian_link (
  id uuid primary key,
  school_id uuid not null,
  account_id uuid not null references account on delete cascade,
  status text not null check (status in ('pending', 'active', 'declined', 'ended')),
  typed_name text not null,
  typed_class_id uuid not null,
  invitation_id uuid references invitation on delete set null,
  student_id uuid,
  contact_id uuid,
  created_at timestamptz not null,
  decided_at timestamptz,
  decided_by uuid references account on delete set null,
  check (status <> 'active' or (student_id is not null and contact_id is not null)),
  foreign key (school_id, typed_class_id) references class (school_id, id),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade,
  foreign key (school_id, contact_id) references contact (school_id, id)
);
create index on guardian_link (account_id);
create index on guardian_link (invitation_id) where invitation_id is not null;
create index on guardian_link (school_id, status);
create unique index on guardian_link (student_id, account_id) where status = 'active';

-- A pupil's contacts, each at the address of the account that is linked through it, if any.
create view reachable_contact as
  select sc.student_id, sc.contact_id, sc.kind, sc.position, a.id as account_id,
    coalesce(c.name, a.name) as name, coalesce(a.email, c.email) as address,
    -- A landline on the account must not hide a mobile that the school holds.
    coalesce(substring(a.phone from '^[5-9].*'), c.phone, a.phone) as phone, a.alert_choices as choices,
    array(select id from push_subscription where account_id = a.id) as devices
  from student_contact sc
  join contact c on c.id = sc.contact_id
  left join guardian_link l
    on l.student_id = sc.student_id and l.contact_id = c.id and l.status = 'active'
  left join account a on a.id = l.account_id
  where sc.removed_at is null;

create table leave_note (
  id uuid primary key,
  school_id uuid not null,
  student_id uuid not null,
  first_day date not null,
  last_day date not null check (last_day >= first_day),
  reason text not null,
  written_by uuid references account on delete set null,
  created_at timestamptz not null,
  accepted_at timestamptz,
  cancelled_at timestamptz,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade,
  constraint one_note_at_a_time exclude using gist
    (student_id with =, daterange(first_day, last_day, '[]') with &&) where (cancelled_at is null)
);
create index on leave_note (student_id);

-- The hottest table: one index and one foreign key. marked_by outlives its account.
create table mark (
  school_id uuid not null,
  student_id uuid not null,
  enrolment_id uuid not null,
  date date not null,
  side text not null check (side in ('parent', 'school')),
  status text not null check (
    status in ('present', 'absent', 'half-day', 'holiday')
    or (side = 'school' and status in ('late', 'leave', 'on-duty'))),
  locked boolean not null,
  marked_by uuid,
  marked_at timestamptz not null,
  reason text,
  leave_note_id uuid,
  primary key (student_id, date, side),
  foreign key (school_id, student_id, enrolment_id)
    references enrolment (school_id, student_id, id) on delete cascade
);

-- The marks that percentages count: the school's, on open days inside the enrolment.
create view counted_mark as
  select m.student_id, m.date, m.status
  from mark m join enrolment e on e.id = m.enrolment_id
  where m.side = 'school'
    and m.date <= coalesce(e.last_day, 'infinity')
    and not exists (
      select from class_closure c
      where c.class_id = e.class_id and m.date between c.first_day and c.last_day);

-- What a mark was before each change, and each unlocking or withdrawal of it.
create table mark_history (
  id bigint generated always as identity primary key,
  school_id uuid not null,
  student_id uuid not null,
  date date not null,
  side text not null,
  action text not null default 'marked' check (action in ('marked', 'unlocked', 'withdrawn')),
  status text not null,
  marked_by uuid,
  marked_at timestamptz not null,
  reason text,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on mark_history (student_id, date);

create table class_day_stat (
  school_id uuid not null,
  class_id uuid not null,
  date date not null,
  counts jsonb not null,
  primary key (class_id, date),
  foreign key (school_id, class_id) references class (school_id, id) on delete cascade
);

create table student_month_stat (
  school_id uuid not null,
  student_id uuid not null,
  month date not null,
  counts jsonb not null,
  primary key (student_id, month),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);

create table issue (
  id uuid primary key,
  school_id uuid not null,
  student_id uuid not null,
  enrolment_id uuid not null,
  date date not null,
  kind text not null check (kind in ('missing', 'unexplained', 'mismatch')),
  kind_since timestamptz not null,
  parent_status text,
  school_status text,
  parent_resolved boolean not null,
  school_resolved boolean not null,
  accounted_for boolean not null,
  round int not null,
  told_family_through int not null default -1,
  told_staff_through int not null default -1,
  next_step_at timestamptz,
  call_listed_at timestamptz,
  owner_id uuid references account on delete set null,
  unique (student_id, date),
  unique (school_id, id),
  foreign key (school_id, student_id, enrolment_id)
    references enrolment (school_id, student_id, id) on delete cascade
);
create index on issue (school_id, date);
create index on issue (school_id) where not (parent_resolved and school_resolved);

-- A mass absence, during which nothing goes to the class's families.
create table hold (
  id uuid primary key,
  school_id uuid not null,
  class_id uuid not null,
  date date not null,
  absent int not null,
  created_at timestamptz not null,
  ends_at timestamptz not null,
  foreign key (school_id, class_id) references class (school_id, id) on delete cascade
);
create index on hold (class_id, date);
create index on hold (school_id, ends_at);

-- What must go once only and belongs to no single step: a digest's lines, an arrival notice.
create table told_once (
  school_id uuid not null,
  student_id uuid not null,
  date date not null,
  what text not null,
  primary key (student_id, date, what),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);

create table issue_event (
  id bigint generated always as identity primary key,
  school_id uuid not null,
  issue_id uuid not null,
  at timestamptz not null,
  event jsonb not null,
  foreign key (school_id, issue_id) references issue (school_id, id) on delete cascade
);
create index on issue_event (issue_id);

create table delivery (
  id uuid primary key,
  school_id uuid references school,
  issue_id uuid,
  issue_round int,
  channel text not null check (channel in ('mail', 'sms', 'push')),
  side text,
  contact_id uuid,
  failures int not null default 0,
  due_at timestamptz,
  recipient_name text,
  address text,
  content jsonb not null,
  state text not null check (state in ('queued', 'sent', 'failed', 'no-address', 'withheld')),
  created_at timestamptz not null,
  sent_at timestamptz,
  foreign key (school_id, issue_id) references issue (school_id, id) on delete cascade
);
create index on delivery (issue_id);
create index on delivery (school_id, created_at) where failures > 0;

create table notification (
  id uuid primary key,
  school_id uuid not null references school,
  account_id uuid not null references account on delete cascade,
  issue_id uuid,
  type text not null,
  text text not null,
  created_at timestamptz not null,
  read_at timestamptz,
  foreign key (school_id, issue_id) references issue (school_id, id) on delete cascade
);
create index on notification (account_id, created_at);
create index on notification (issue_id);

-- A row is deleted when its job is done. due_at stays as first set; retries move run_at.
create table outbox (
  id bigint generated always as identity primary key,
  school_id uuid,
  job text not null,
  queue text not null,
  payload jsonb not null,
  state text not null default 'pending' check (state in ('pending', 'queued', 'parked')),
  due_at timestamptz not null,
  run_at timestamptz not null,
  queued_as text,
  queued_at timestamptz,
  failures int not null default 0,
  last_error text
);
create index on outbox (queue, run_at) where state = 'pending';
create index on outbox (queued_at) where state = 'queued';

create table referral (
  id uuid primary key,
  school_id uuid not null references school,
  school_name text not null,
  school_email text not null,
  message text,
  created_at timestamptz not null,
  -- The school that signed up through the link, perhaps under another address.
  referred_school_id uuid references school,
  joined_at timestamptz,
  unique (school_id, school_email)
);
create index on referral (school_email);
create index on referral (referred_school_id);

create table admin_action (
  id bigint generated always as identity primary key,
  at timestamptz not null,
  admin text not null,
  action text not null,
  subject text not null
);

create table service_setting (
  id int primary key check (id = 1),
  year_start_month int not null check (year_start_month between 1 and 12),
  push_keys jsonb
);
insert into service_setting values (1, 4);

create table inbox_mail (
  id uuid primary key,
  position bigint generated always as identity,
  recipient text not null,
  subject text not null,
  text text not null,
  html text not null,
  received_at timestamptz not null
);
create index on inbox_mail (recipient);
`;

export class Foundation extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
