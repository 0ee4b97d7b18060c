import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table staff drop constraint staff_role_check,
  add check (role in ('head', 'office', 'teacher', 'guard'));
alter table invitation drop constraint invitation_role_check,
  add check (role in ('office', 'teacher', 'guard'));

-- When the register was taken, if that was before it arrived.
alter table mark add taken_at timestamptz;
alter table mark_history add taken_at timestamptz;

-- Rows are only added. A wrong one is named by a later row of the kind 'void'.
create table sighting (
  school_id uuid not null,
  -- Made on the device, so it is unique only within the school.
  id uuid not null,
  student_id uuid not null,
  date date not null,
  kind text not null check (kind in ('seen', 'not-seen', 'released', 'void')),
  source text not null check (source in ('staff', 'roll', 'report', 'gate', 'guardian', 'muster', 'drill')),
  by_name boolean not null,
  observed_at timestamptz not null,
  arrived_at timestamptz not null,
  made_by uuid references account on delete set null,
  maker_name text not null,
  place text,
  last_seen_at timestamptz,
  roll_call_id uuid,
  handed_to text check (handed_to in ('permitted', 'met', 'alone', 'other', 'barred')),
  -- The adult as they were known then, so no foreign key.
  to_id uuid,
  to_name text,
  voids uuid,
  reason text,
  primary key (school_id, id),
  check ((kind = 'released') = (handed_to is not null)),
  check ((kind = 'void') = (voids is not null)),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade,
  foreign key (school_id, roll_call_id) references roll_call (school_id, id)
);
create index on sighting (student_id, date);
create index on sighting (school_id, date) where kind = 'not-seen';
create index on sighting (made_by);

alter table issue
  add causes jsonb not null default '["marks"]',
  add evidence jsonb,
  add reporter_ids uuid[] not null default '{}',
  add ended_by uuid,
  add answered_at timestamptz,
  add police_station text,
  add fir_no text;
`;

export class Sightings extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
