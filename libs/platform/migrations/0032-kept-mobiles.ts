import { Migration } from '@mikro-orm/migrations';

const SQL = `
select 1;
`;

export class KeptMobiles extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
