import { Migration } from '@mikro-orm/migrations';

const SQL = `
select;
`;

export class Receipts extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
