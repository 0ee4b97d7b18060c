import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- A parent's agreement to one version of the privacy notice, in the language that they had it in.
create table consent (
  account_id uuid not null references account on delete cascade,
  notice_version int not null,
  language text not null check (language in ('en', 'hi')),
  given_at timestamptz not null,
  primary key (account_id, notice_version)
);

-- That a pupil was erased, and nothing of who they were.
create table erasure (
  id uuid primary key,
  school_id uuid not null references school,
  erased_by text not null,
  erased_at timestamptz not null
);
create index on erasure (school_id);

-- Words that name a pupil must be found again, whatever namesakes or corrections there have been.
alter table delivery add about uuid[];
alter table notification add about uuid[];
create table audited_pupil (
  action_id bigint primary key references admin_action on delete cascade,
  student_id uuid not null references student on delete cascade
);
create index on audited_pupil (student_id);

create index on delivery (address) where issue_id is null;
`;

export class Privacy extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
