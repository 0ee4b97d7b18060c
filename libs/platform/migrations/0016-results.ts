import { Migration } from '@mikro-orm/migrations';

const SQL = `
select;
`;

export class Results extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
