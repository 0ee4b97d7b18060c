import { Migration } from '@mikro-orm/migrations';

const SQL = `
select;
`;

export class Leave extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
