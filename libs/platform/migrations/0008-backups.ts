import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table backup (
  id uuid primary key,
  kind text not null check (kind in ('nightly', 'admin', 'command')),
  state text not null check (state in ('waiting', 'running', 'done', 'failed')),
  -- When it was asked for, and once it runs, when it began.
  at timestamptz not null,
  file text,
  bytes bigint,
  error text
);
create unique index one_backup_waits on backup (state) where state = 'waiting';
`;

export class Backups extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
