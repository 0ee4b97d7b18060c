import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table issue
  add held_until timestamptz,
  add steps_told jsonb,
  add alarms jsonb not null default '[]',
  add assurances jsonb not null default '[]',
  add cleared_at timestamptz,
  add school_status_before text;
create index on issue (school_id, date, kind) where not accounted_for;

-- The transaction that wrote it. Older rows have none.
alter table issue_event add xact bigint;
alter table issue_event alter xact set default pg_current_xact_id()::text::bigint;

update issue set held_until = hold.ends_at
from enrolment e join hold using (class_id)
where e.id = issue.enrolment_id and hold.date = issue.date and hold.ends_at > issue.kind_since
  and (issue.kind = 'unexplained' or issue.kind = 'missing' and hold.created_at <= issue.kind_since)
  and issue.told_family_through < 0 and not issue.accounted_for;

update issue set alarms = jsonb_build_array(
  jsonb_build_object('name', account.name, 'accountId', account.id, 'byMark', true))
from mark join account on account.id = mark.marked_by
where (mark.student_id, mark.date, mark.side) = (issue.student_id, issue.date, 'parent')
  and mark.status in ('present', 'half-day') and issue.kind = 'missing' and not issue.accounted_for;

-- What a member of staff hears of an issue or a hold in a summary, and not in a message of its own.
create table summary_line (
  id bigint generated always as identity primary key,
  school_id uuid not null,
  account_id uuid not null references account on delete cascade,
  issue_id uuid,
  hold_id uuid references hold on delete cascade,
  waiting text,
  statement jsonb,
  told text,
  told_at timestamptz,
  alerted_as text,
  first_alerted_at timestamptz,
  check (num_nonnulls(issue_id, hold_id) = 1),
  unique (issue_id, account_id),
  foreign key (school_id, issue_id) references issue (school_id, id) on delete cascade
);
create index on summary_line (account_id, told, told_at);
create index on summary_line (school_id, account_id, waiting) where waiting is not null;
create index on summary_line (hold_id) where hold_id is not null;
`;

export class Searches extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
