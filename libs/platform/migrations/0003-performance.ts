import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table school
  add shares_results boolean not null default true,
  add grade_bands jsonb,
  add progress_due_at timestamptz not null default 'epoch';
create index on school (progress_due_at);

-- With these a topper costs one index entry for each rival exam, whatever the number of pupils.
create index school_place on school (lower(state), lower(city));
create index exam_published on exam (subject_id, lower(term), date) where published_at is not null;
create index score_top on score (exam_id, marks);

-- Each score as the last daily update gave it. Whatever differs from this is news.
create table told_score (
  school_id uuid not null,
  exam_id uuid not null,
  student_id uuid not null,
  marks numeric,
  max_marks numeric not null,
  primary key (exam_id, student_id),
  foreign key (school_id, exam_id) references exam (school_id, id) on delete cascade,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on told_score (student_id);
`;

export class Performance extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
