import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- A lane is one school's jobs of one kind. The relay gives each lane a share of the consumers.
alter table outbox
  add lane text collate "C" not null generated always as
    (job || ' ' || coalesce(school_id::text, '') || ' ' || coalesce(payload ->> 'lane', '')) stored,
  add unfinished_runs int not null default 0;
drop index outbox_queue_run_at_idx;
create index on outbox (lane, run_at, id) where state = 'pending';
`;

export class Turns extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
