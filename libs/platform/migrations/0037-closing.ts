import { Migration } from '@mikro-orm/migrations';

const SQL = `
select 1;
`;

export class Closing extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
