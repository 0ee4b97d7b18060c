import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table shift (
  id uuid primary key,
  school_id uuid not null references school on delete cascade,
  name text not null,
  -- The first shift has neither. Its bell and week are the school's, and its classes name no shift.
  bell_time text,
  week jsonb,
  end_time text,
  check ((bell_time is null) = (week is null)),
  unique (school_id, id)
);
create unique index shift_name_unique on shift (school_id, lower(name));
create unique index one_first_shift on shift (school_id) where bell_time is null;

alter table class add shift_id uuid, add foreign key (school_id, shift_id) references shift (school_id, id);

-- The shift and week that a class had up to that day. The shift may since have been deleted.
create table former_shift (
  school_id uuid not null,
  class_id uuid not null,
  last_day date not null,
  shift_id uuid,
  -- Null if the class had taken no register by then.
  week jsonb,
  -- Null if only the week changed.
  moved_at timestamptz,
  primary key (class_id, last_day),
  foreign key (school_id, class_id) references class (school_id, id) on delete cascade
);

-- Every class's hours. A school that has set up no shift has no shift_id.
create view class_shift as
  select class.id as class_id, class.school_id, shift.id as shift_id,
    coalesce(shift.bell_time, school.bell_time) as bell_time,
    coalesce(shift.week, school.week) as week, shift.end_time
  from class
  join school on school.id = class.school_id
  left join shift on shift.school_id = class.school_id
    and (shift.id = class.shift_id or class.shift_id is null and shift.bell_time is null);

create table roll_call (
  id uuid primary key,
  school_id uuid not null references school on delete cascade,
  -- A roll call outlives its shift, so no foreign key.
  shift_id uuid not null,
  name text not null,
  time text not null,
  is_home_time boolean not null,
  -- The days on which it is expected. One that is removed keeps its past.
  first_day date not null,
  last_day date,
  former_times jsonb not null default '[]',
  unique (school_id, id)
);
create index on roll_call (shift_id);

-- One class's roll call, taken. What was seen is in the sightings.
create table roll (
  school_id uuid not null,
  class_id uuid not null,
  date date not null,
  roll_call_id uuid not null,
  taken_by text not null,
  taken_at timestamptz not null,
  arrived_at timestamptz not null,
  -- Kept here, since the record of roll calls outlasts the sightings.
  counted int not null default 0,
  not_seen int not null default 0,
  primary key (class_id, date, roll_call_id),
  foreign key (school_id, class_id) references class (school_id, id) on delete cascade,
  foreign key (school_id, roll_call_id) references roll_call (school_id, id) on delete cascade
);
`;

export class Shifts extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
