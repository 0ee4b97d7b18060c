import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table issue add ringing jsonb;

alter table delivery
  add call_result text,
  add call_deadline timestamptz;
create index on delivery (address, created_at) where channel = 'voice';
`;

export class Calls extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
