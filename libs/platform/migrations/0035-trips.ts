import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table trip (
  id uuid primary key,
  school_id uuid not null references school on delete cascade,
  name text not null,
  details text,
  date date not null,
  -- HH:mm, by the school's clock.
  leaves_at text not null,
  returns_at text not null check (returns_at > leaves_at),
  leader_id uuid,
  -- When each earlier leader was replaced, by account. Their phones may still hold a count.
  former_leaders jsonb not null default '{}',
  -- The notice that asks for consent.
  circular_id uuid references circular on delete set null,
  created_at timestamptz not null,
  cancelled_at timestamptz,
  -- When the worker next looks whether it has left or come back. Null once nobody is out.
  check_at timestamptz,
  unique (school_id, id),
  foreign key (school_id, leader_id) references staff (school_id, account_id) on delete set null (leader_id)
);
create index on trip (school_id, date);
create index on trip (leader_id);
create index on trip (circular_id);

-- Who is listed. Who went is worked out from the sightings.
create table trip_pupil (
  school_id uuid not null,
  trip_id uuid not null,
  student_id uuid not null,
  -- The row stays, since a phone that has not heard of this may still count the pupil.
  removed_at timestamptz,
  -- A consent form, as the office recorded it.
  paper_agrees boolean,
  paper_by text,
  paper_at timestamptz,
  primary key (trip_id, student_id),
  foreign key (school_id, trip_id) references trip (school_id, id) on delete cascade,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on trip_pupil (student_id);
`;

export class Trips extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
