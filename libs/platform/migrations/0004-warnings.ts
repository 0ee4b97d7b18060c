import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table school
  add attendance_threshold int not null default 75 check (attendance_threshold between 1 and 99);

-- The figures are those that the family was told, whatever is corrected later.
create table attendance_warning (
  id uuid primary key,
  position bigint generated always as identity,
  school_id uuid not null,
  student_id uuid not null,
  sent_by text not null,
  sent_at timestamptz not null,
  as_on date not null,
  counts jsonb not null,
  threshold int not null,
  text text,
  in_app boolean not null,
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on attendance_warning (student_id);
create index on delivery ((content ->> 'warningId')) where content ->> 'warningId' is not null;
`;

export class Warnings extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
