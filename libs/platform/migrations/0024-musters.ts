import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table muster (
  id uuid primary key,
  school_id uuid not null references school on delete cascade,
  date date not null,
  is_drill boolean not null,
  started_at timestamptz not null,
  started_by text not null,
  -- One that nobody ends stops sounding and counting then.
  lapses_at timestamptz not null,
  ended_at timestamptz,
  ended_by text,
  outcome text check (outcome in ('complete', 'called-off', 'replaced', 'left-running')),
  -- Why it was called off.
  reason text,
  check ((ended_at is null) = (outcome is null) and (ended_at is null) = (ended_by is null)),
  unique (school_id, id)
);
create unique index one_running_muster on muster (school_id) where ended_at is null;
create index on muster (school_id, lapses_at);

-- While a muster runs, the pupils who are known to be off site. Once it has ended, every pupil as they stood.
create table muster_pupil (
  school_id uuid not null,
  muster_id uuid not null,
  student_id uuid not null,
  class_id uuid not null,
  standing text not null check (standing in (
    'missing', 'unaccounted', 'unknown', 'found', 'off-site', 'released', 'absent', 'leave', 'not-expected')),
  settled_at timestamptz,
  settled_by text,
  note text,
  primary key (muster_id, student_id),
  foreign key (school_id, muster_id) references muster (school_id, id) on delete cascade,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade,
  foreign key (school_id, class_id) references class (school_id, id) on delete cascade
);
create index on muster_pupil (student_id);
create index on muster_pupil (class_id);
`;

export class Musters extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
