import { Migration } from '@mikro-orm/migrations';

const SQL = `
select 1;
`;

export class Cards extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
