import { Migration } from '@mikro-orm/migrations';

const SQL = `
-- An account is on the staff of any number of schools. user_type no longer limits that: it says
-- 'parent' of an account that has the parent's role, whatever other roles it has.
alter table staff drop constraint staff_pkey, add primary key (account_id, school_id);

-- Neither has a foreign key. Each is only a preference, and is checked against staff when used.
alter table account add last_school_id uuid;
alter table session add acting_school_id uuid;
update session set acting_school_id = school_id from staff where staff.account_id = session.account_id;

alter table session add proved_by text[] not null default '{password}';

alter table notification add side text check (side in ('parent', 'school'));
update notification set side = case user_type when 'parent' then 'parent' else 'school' end
  from account where account.id = account_id;
alter table notification alter side set not null;
`;

export class Memberships extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
