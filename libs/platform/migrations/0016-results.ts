import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- A row without marks is an absence, unless the pupil is exempt from the paper.
alter table score add exempt boolean not null default false, add check (not exempt or marks is null);
alter table told_score add exempt boolean not null default false;

-- How a school graded the academic years up to last_year, back to its row before this one. Years
-- after its last row go by the school's settings. Null bands are the default ones.
create table past_grading (
  school_id uuid not null references school,
  last_year int not null,
  grade_bands jsonb,
  absent_is_zero boolean not null,
  year_start_month int not null,
  primary key (school_id, last_year)
);
-- Cards of the years that are already over left absences out of their totals, and keep those totals.
insert into past_grading (school_id, last_year, grade_bands, absent_is_zero, year_start_month)
select id, this_year - 1, grade_bands, false, year_start_month
from school, lateral (
  select extract(year from (now() at time zone time_zone) - make_interval(months => year_start_month - 1))::int
    as this_year) as calendar
where exists (select from exam where school_id = school.id and date < make_date(this_year, year_start_month, 1));

-- A row with a last_year holds a subject's former name, for its exams up to that academic year.
alter table subject add last_year int;
drop index subject_name_unique;
create unique index subject_name_unique on subject (school_id, lower(name), last_year) nulls not distinct;

-- A published exam that was deleted, under the id that it had. Its changes stay, and point here.
create table deleted_exam (
  id uuid primary key,
  school_id uuid not null references school,
  class_name text not null,
  subject text not null,
  name text not null,
  term text not null,
  date date not null,
  deleted_by uuid references account on delete set null,
  deleted_at timestamptz not null,
  unique (school_id, id)
);

-- Detail names what was changed in the exam itself. Without it, a row is of a score or the maximum.
alter table score_change
  add detail text check (detail in ('name', 'term', 'subject', 'date', 'time', 'deleted')),
  alter exam_id drop not null,
  add deleted_exam_id uuid,
  add foreign key (school_id, deleted_exam_id) references deleted_exam (school_id, id),
  add check (num_nonnulls(exam_id, deleted_exam_id) = 1);

-- Grounds says why the warning was sent. Was_sent outlives the deliveries, which are pruned.
alter table attendance_warning add grounds jsonb, add was_sent boolean not null default false;
`;

export class Results extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
