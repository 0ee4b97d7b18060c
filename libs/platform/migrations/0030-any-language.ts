import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- The API checks a language against the code's list, so adding one needs no migration.
alter table account drop constraint account_language_check;
alter table contact drop constraint contact_language_check;
alter table consent drop constraint consent_language_check;
alter table school drop constraint school_contact_language_check;
`;

export class AnyLanguage extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
