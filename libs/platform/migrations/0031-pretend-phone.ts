import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table inbox_mail
  add channel text not null default 'mail' check (channel in ('mail', 'sms', 'whatsapp', 'voice')),
  add is_from_phone boolean not null default false,
  add state text not null default 'sent' check (state in (
    'sent', 'delivered', 'read', 'ringing', 'in-progress', 'completed', 'busy', 'no-answer', 'canceled')),
  add provider_id text unique,
  add buttons jsonb not null default '[]',
  add call jsonb;
update inbox_mail set channel = 'sms' where recipient not like '%@%';
`;

export class PretendPhone extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
