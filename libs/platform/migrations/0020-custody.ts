import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table pupil_safety (
  student_id uuid primary key,
  school_id uuid not null,
  medical_note text,
  custody_note text,
  -- Null until the office has read the custody note.
  custody_read_at timestamptz,
  way_home text check (way_home in ('alone', 'met', 'bus')),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on pupil_safety (school_id);

-- An adult who is no guardian, and may collect this pupil once the office has approved.
create table collector (
  id uuid primary key,
  school_id uuid not null,
  student_id uuid not null,
  name text not null,
  relation text,
  phone text,
  proposed_by uuid references account on delete set null,
  created_at timestamptz not null,
  approved_at timestamptz,
  unique (school_id, id),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on collector (student_id);

-- An adult who must not reach this pupil.
create table bar (
  id uuid primary key,
  school_id uuid not null,
  student_id uuid not null,
  contact_id uuid,
  name text not null,
  relation text,
  created_at timestamptz not null,
  unique (school_id, id),
  unique (student_id, contact_id),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade,
  foreign key (school_id, contact_id) references contact (school_id, id) on delete set null (contact_id)
);

-- The picture of one person, re-encoded as JPEG. A new picture has a new id.
create table photo (
  id uuid primary key,
  school_id uuid not null,
  student_id uuid unique,
  contact_id uuid unique,
  collector_id uuid unique,
  bar_id uuid unique,
  bytes bytea not null,
  created_at timestamptz not null,
  check (num_nonnulls(student_id, contact_id, collector_id, bar_id) = 1),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade,
  foreign key (school_id, contact_id) references contact (school_id, id) on delete cascade,
  foreign key (school_id, collector_id) references collector (school_id, id) on delete cascade,
  foreign key (school_id, bar_id) references bar (school_id, id) on delete cascade
);
create index on photo (school_id);

-- Who may collect each pupil, and who must not. A contact goes by the contact's id, barred or not.
create view custody_adult as
  select sc.student_id, c.id, c.name, null as relation, 'guardian' as standing, sc.position,
    (select id from photo where contact_id = c.id) as photo_id
  from student_contact sc join contact c on c.id = sc.contact_id
  where sc.kind = 'guardian' and sc.removed_at is null
    and not exists (select from bar where (bar.student_id, bar.contact_id) = (sc.student_id, c.id))
  union all
  select student_id, id, name, relation, 'collector', null,
    (select id from photo where collector_id = collector.id)
  from collector where approved_at is not null
  union all
  select student_id, coalesce(contact_id, id), name, relation, 'barred', null,
    -- Not a guardian's later photo, which they may have sent themselves through a sibling.
    (select id from photo
     where bar_id = bar.id or contact_id = bar.contact_id and photo.created_at <= bar.created_at
     order by bar_id limit 1)
  from bar;
`;

export class Custody extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
