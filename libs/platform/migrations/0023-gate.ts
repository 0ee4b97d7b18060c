import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- A school that has a guard uses the gate without this.
alter table school add gate_on boolean not null default false;

create table gate_pass (
  id uuid primary key,
  school_id uuid not null,
  student_id uuid not null,
  date date not null,
  time text not null,
  -- A contact or a collector as they were known then, so no foreign key.
  collector_id uuid not null,
  collector_name text,
  reason text not null,
  -- The guardian who holds the code: the one who asked, or the one whom the office chose.
  holder_id uuid,
  by_office boolean not null,
  asked_by uuid references account on delete set null,
  asker_name text not null,
  created_at timestamptz not null,
  status text not null check (status in ('asked', 'approved', 'declined', 'cancelled', 'used')),
  code text,
  decider_name text,
  -- Why the office declined it.
  answer text,
  used_at timestamptz,
  check (code is not null or status not in ('approved', 'used')),
  -- A spent code keeps its place, so that it never leads to another child.
  unique (school_id, date, code),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade,
  foreign key (school_id, holder_id) references contact (school_id, id) on delete set null (holder_id)
);
create unique index one_open_pass on gate_pass (student_id, date) where status in ('asked', 'approved');
create index on gate_pass (student_id);
create index on gate_pass (holder_id);
create index on gate_pass (asked_by);

-- A barred adult came for a pupil.
create table gate_stop (
  id uuid primary key,
  school_id uuid not null,
  student_id uuid not null,
  date date not null,
  at timestamptz not null,
  -- As they were known then, so no foreign key.
  adult_id uuid not null,
  adult_name text,
  maker_name text not null,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on gate_stop (school_id, date);
create index on gate_stop (student_id);

create index on sighting (school_id, date) where kind = 'released' and (source = 'gate' or handed_to = 'barred');
`;

export class Gate extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
