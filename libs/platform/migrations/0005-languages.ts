import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- Null until the person chooses, or for a contact until the school does.
alter table account add language text check (language in ('en', 'hi'));
alter table contact add language text check (language in ('en', 'hi'));
alter table delivery add language text not null default 'en';
alter table school add contact_language text not null default 'en' check (contact_language in ('en', 'hi'));
`;

export class Languages extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
