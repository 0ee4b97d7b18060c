import { Migration } from '@mikro-orm/migrations';

const SQL = `
select;
`;

export class AnyLanguage extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
