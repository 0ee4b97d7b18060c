import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table staff drop constraint staff_role_check,
  add check (role in ('head', 'office', 'teacher', 'guard', 'attendant'));
alter table invitation drop constraint invitation_role_check,
  add check (role in ('office', 'teacher', 'guard', 'attendant')),
  add bus_ids uuid[] not null default '{}';

create table bus (
  id uuid primary key,
  school_id uuid not null references school on delete cascade,
  name text not null,
  usual_minutes int not null default 90,
  -- A bus that is removed keeps its row, for its past runs.
  removed_at timestamptz,
  unique (school_id, id)
);
create unique index on bus (school_id, lower(name)) where removed_at is null;

create table bus_stop (
  id uuid primary key,
  school_id uuid not null,
  bus_id uuid not null,
  name text not null,
  -- In the morning's order.
  position int not null,
  unique (bus_id, id),
  foreign key (school_id, bus_id) references bus (school_id, id) on delete cascade
);

-- A pupil who rides both ways has two rows, which may name different buses or stops.
create table bus_rider (
  student_id uuid not null,
  direction text not null check (direction in ('to-school', 'home')),
  school_id uuid not null,
  bus_id uuid not null,
  stop_id uuid,
  primary key (student_id, direction),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade,
  foreign key (school_id, bus_id) references bus (school_id, id) on delete cascade,
  foreign key (bus_id, stop_id) references bus_stop (bus_id, id) on delete set null (stop_id)
);
create index on bus_rider (bus_id);

create table bus_crew (
  bus_id uuid not null,
  account_id uuid not null,
  school_id uuid not null,
  primary key (bus_id, account_id),
  foreign key (school_id, bus_id) references bus (school_id, id) on delete cascade,
  foreign key (account_id, school_id) references staff (account_id, school_id) on delete cascade
);
create index on bus_crew (account_id, school_id);
`;

export class Buses extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
