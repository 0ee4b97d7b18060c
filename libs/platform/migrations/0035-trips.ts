import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table trip (
  id uuid primary key,
  school_id uuid not null references school on delete cascade,
  name text not null,
  leader_id uuid references account on delete set null,
  leaves_at timestamptz not null,
  returns_at timestamptz not null,
  unique (school_id, id)
);
create index on trip (leader_id);
`;

export class Trips extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
