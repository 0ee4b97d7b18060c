import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table subject (
  id uuid primary key,
  school_id uuid not null references school,
  name text not null,
  unique (school_id, id)
);
create unique index subject_name_unique on subject (school_id, lower(name));

create table exam (
  id uuid primary key,
  school_id uuid not null,
  class_id uuid not null,
  subject_id uuid not null,
  name text not null,
  term text not null,
  date date not null,
  time text check (time ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'),
  max_marks numeric not null check (max_marks > 0),
  published_at timestamptz,
  created_at timestamptz not null,
  unique (school_id, id),
  foreign key (school_id, class_id) references class (school_id, id),
  foreign key (school_id, subject_id) references subject (school_id, id)
);
create index on exam (class_id, date);
create index on exam (school_id, date);

-- A pupil's marks in an exam. Null is "absent"; "not entered" has no row.
create table score (
  school_id uuid not null,
  exam_id uuid not null,
  student_id uuid not null,
  marks numeric check (marks >= 0),
  entered_by uuid,
  entered_at timestamptz not null,
  primary key (exam_id, student_id),
  foreign key (school_id, exam_id) references exam (school_id, id) on delete cascade,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on score (student_id);

-- Changes after publishing. A value is a number, "absent", or null for not entered.
-- A row without a pupil is a change of the exam's maximum.
create table score_change (
  id bigint generated always as identity primary key,
  school_id uuid not null,
  exam_id uuid not null,
  student_id uuid,
  old_value jsonb,
  new_value jsonb,
  changed_by uuid references account on delete set null,
  changed_at timestamptz not null,
  foreign key (school_id, exam_id) references exam (school_id, id) on delete cascade,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on score_change (exam_id);
create index on score_change (student_id);

-- Who sits an exam: its class on its date, and anyone whose marks a later change of dates would hide.
create view exam_pupil as
  select exam.id as exam_id, e.student_id
  from exam join enrolment e on e.class_id = exam.class_id
    and exam.date between e.first_day and coalesce(e.last_day, 'infinity')
  union
  select exam_id, student_id from score;
`;

export class Exams extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
