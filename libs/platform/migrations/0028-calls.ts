import { Migration } from '@mikro-orm/migrations';

const SQL = `
select;
`;

export class Calls extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
