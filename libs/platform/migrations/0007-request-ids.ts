import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table outbox add request_id uuid;
`;

export class RequestIds extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
