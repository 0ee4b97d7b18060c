import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table notification add path text;

-- An older notification gets the nearest screen that its type, issue and pupil can name.
update notification n set path = case
  when a.user_type <> 'parent' then case
    when n.issue_id is not null then '/school-dashboard/monitoring?issue=' || n.issue_id
    when n.type = 'link' then '/school-dashboard/families'
    when n.type = 'late-registers' then coalesce('/attendance/' || n.about[1], '/school-dashboard/attendance')
    else '/school-dashboard/monitoring' end
  when n.issue_id is not null then '/parent-dashboard/issues?issue=' || n.issue_id
  else '/parent-dashboard/' || case
    when n.type in ('marks', 'progress') then 'performance'
    when n.type = 'warning' then 'analytics'
    when n.type in ('notice', 'arrival') then 'attendance'
    else 'overview' end || coalesce('?child=' || n.about[1], '') end
from account a where a.id = n.account_id;

alter table notification alter path set not null;
`;

export class Notifications extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
