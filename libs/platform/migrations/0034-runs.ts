import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table bus_run (
  school_id uuid not null,
  -- It may be made on the device, so it is unique only within the school.
  id uuid not null,
  bus_id uuid not null,
  date date not null,
  direction text not null check (direction in ('to-school', 'home')),
  started_at timestamptz not null,
  started_by text not null,
  ended_at timestamptz,
  ended_by text,
  primary key (school_id, id),
  foreign key (school_id, bus_id) references bus (school_id, id) on delete cascade
);
create index on bus_run (bus_id, date);
`;

export class Runs extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
