import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- When staff were last told that a pupil had not been handed over. A later wait takes the row over.
create table closing_chase (
  student_id uuid primary key,
  school_id uuid not null,
  waits_since timestamptz not null,
  office_told_at timestamptz not null,
  is_head_told boolean not null,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);

create table signed_day (
  id uuid primary key,
  school_id uuid not null references school on delete cascade,
  date date not null,
  -- A signed day outlives its shift, so no foreign key.
  shift_id uuid not null,
  shift_name text not null,
  signed_by uuid references account on delete set null,
  signer_name text not null,
  signed_at timestamptz not null,
  -- How many pupils had each standing.
  counts jsonb not null,
  note text,
  unique (school_id, id),
  unique (school_id, date, shift_id)
);
create index on signed_day (signed_by);

-- Those who had not been handed over when the day was signed.
create table signed_day_pupil (
  school_id uuid not null,
  signed_day_id uuid not null,
  student_id uuid not null,
  class_name text not null,
  standing text not null,
  primary key (signed_day_id, student_id),
  foreign key (school_id, signed_day_id) references signed_day (school_id, id) on delete cascade,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on signed_day_pupil (student_id);
`;

export class Closing extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
