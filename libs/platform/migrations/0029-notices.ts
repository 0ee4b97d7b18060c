import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table circular (
  id uuid primary key,
  -- Orders those of one instant.
  position bigint generated always as identity,
  school_id uuid not null references school on delete cascade,
  kind text not null check (kind in ('notice', 'closure', 'closure-cancelled', 'rehearsal')),
  audience jsonb not null,
  text text check ((kind = 'notice') = (text is not null)),
  translations jsonb not null default '{}',
  asks text check (asks in ('seen', 'yes-no')),
  -- As it was announced. It has no foreign key, since a cancelled closure is deleted.
  closure jsonb check ((kind in ('closure', 'closure-cancelled')) = (closure is not null)),
  author_id uuid references account on delete set null,
  author text,
  created_at timestamptz not null,
  -- Goes up each time that it is sent again.
  round int not null default 1,
  reminded_at timestamptz,
  withdrawn_at timestamptz,
  -- When its list is to be fixed as it stands. Null once that is done.
  settles_at timestamptz,
  unique (school_id, id)
);
create index on circular (school_id, created_at);
create index on circular (author_id);
create index on circular (settles_at) where settles_at is not null;

create table circular_pupil (
  school_id uuid not null,
  circular_id uuid not null,
  student_id uuid not null,
  -- Siblings have the same number.
  family int not null,
  -- The worker has yet to queue this pupil's messages.
  is_due boolean not null,
  -- Both are null until the list is fixed, and until then are worked out from the deliveries.
  standing text check (standing in ('delivered', 'sent', 'waiting', 'left')),
  reasons text[],
  primary key (circular_id, student_id),
  foreign key (school_id, circular_id) references circular (school_id, id) on delete cascade,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on circular_pupil (student_id);
create index on circular_pupil (circular_id, family) where is_due;

-- One guardian's answer for one pupil. It outlives the contact and the account.
create table circular_answer (
  school_id uuid not null references school on delete cascade,
  circular_id uuid not null,
  student_id uuid not null,
  contact_id uuid not null,
  account_id uuid,
  -- Where the message went whose link or button was used. Null for an answer in the app.
  address text,
  answered_by text,
  answer text not null check (answer in ('seen', 'yes', 'no')),
  first_at timestamptz not null,
  answered_at timestamptz not null,
  primary key (circular_id, student_id, contact_id),
  foreign key (circular_id, student_id) references circular_pupil on delete cascade
);
create index on circular_answer (student_id, answered_at);

create table circular_attachment (
  id uuid primary key,
  school_id uuid not null references school on delete cascade,
  -- Null until its notice is sent.
  circular_id uuid unique,
  uploaded_by uuid references account on delete set null,
  type text not null check (type in ('application/pdf', 'image/jpeg')),
  bytes bytea not null,
  created_at timestamptz not null,
  foreign key (school_id, circular_id) references circular (school_id, id) on delete cascade
);

alter table mail_token add circular_id uuid references circular on delete cascade;
create index on mail_token (circular_id) where circular_id is not null;

-- When a family last marked a morning, without reading the school's marks.
create index on mark (student_id, marked_at) where side = 'parent';

-- A closure that was announced before this has only its own id in its messages, so its circular takes that id.
create index on delivery ((coalesce(content->>'circularId', content->>'closureId')))
  where coalesce(content->>'circularId', content->>'closureId') is not null;
drop index delivery_expr_idx1;

insert into circular (id, school_id, kind, audience, closure, created_at, settles_at)
select c.id, c.school_id, 'closure',
  case when whole_school then '{"kind": "school"}'
    else jsonb_build_object('kind', 'classes', 'name', coalesce(names, ''), 'classIds', coalesce(ids, '{}')) end,
  jsonb_build_object('id', c.id, 'name', c.name, 'from', first_day, 'to', last_day),
  told_at, told_at + interval '60 days'
from closure c, lateral (
  select string_agg(grade || '-' || section, ', ' order by grade, section) as names, array_agg(class.id) as ids
  from closure_class join class on class.id = class_id where closure_id = c.id) classes
where told_at is not null and exists (
  select from delivery where coalesce(content->>'circularId', content->>'closureId') = c.id::text);

insert into circular_pupil (school_id, circular_id, student_id, family, is_due)
select school_id, circular_id, student_id, dense_rank() over (partition by circular_id order by guardian), false
from (
  select distinct c.school_id, c.closure_id as circular_id, e.student_id, coalesce(
    (select min(contact_id::text) from student_contact
     where student_id = e.student_id and kind = 'guardian' and removed_at is null),
    e.student_id::text) as guardian
  from (select circular.school_id, class_closure.* from circular join class_closure on closure_id = circular.id) c
  join expected_enrolment e on e.class_id = c.class_id
    and e.first_day <= c.last_day and coalesce(e.last_day, 'infinity') >= c.first_day) told;
`;

export class Notices extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
