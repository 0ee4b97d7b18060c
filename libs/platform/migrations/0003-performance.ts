import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table school
  add shares_results boolean not null default true,
  add grade_bands jsonb;
`;

export class Performance extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
