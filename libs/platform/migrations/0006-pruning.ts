import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- The id by which an admin knows a parked job.
alter table outbox add parked_as uuid;
update outbox set parked_as = gen_random_uuid() where state = 'parked';
create unique index on outbox (parked_as) where parked_as is not null;

create index on mail_token (expires_at);
create index on refresh_token (expires_at);
create index on session (refreshed_at);
create index on invitation (expires_at);
create index on notification (created_at);
create index on told_once (date);
create index on hold (date);
create index on student_contact (school_id);
create index on delivery (created_at) where issue_id is null;
create index on delivery (created_at) where issue_round is not null;
`;

export class Pruning extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
