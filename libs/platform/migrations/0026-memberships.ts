import { Migration } from '@mikro-orm/migrations';

const SQL = `
select;
`;

export class Memberships extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
