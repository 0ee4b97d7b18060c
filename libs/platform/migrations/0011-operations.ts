import { Migration } from '@mikro-orm/migrations';

const SQL = `
select;
`;

export class Operations extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
