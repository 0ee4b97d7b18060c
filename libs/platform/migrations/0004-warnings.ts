import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table school
  add attendance_threshold int not null default 75 check (attendance_threshold between 1 and 99);
`;

export class Warnings extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
