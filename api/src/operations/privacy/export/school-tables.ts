import { ATTENDANCE } from './school-tables/attendance.js';
import { PEOPLE } from './school-tables/people.js';
import { PRIVACY } from './school-tables/privacy.js';
import { RESULTS } from './school-tables/results.js';
import { SAFETY } from './school-tables/safety.js';
import { SCHOOL } from './school-tables/school.js';
import type { Table } from './school-tables/table.js';

/** Every table is here or in `LEFT_OUT`, and every column of these is named. A test sees to it. */
export const EXPORTED: Record<string, Table> = {
  ...SCHOOL,
  ...PEOPLE,
  ...ATTENDANCE,
  ...SAFETY,
  ...RESULTS,
  ...PRIVACY,
};

/** With the reason for each. */
export const LEFT_OUT: Record<string, string> = {
  session: 'Credentials',
  refresh_token: 'Credentials',
  mail_token: 'Credentials',
  push_subscription: 'Credentials',
  notification: "Each person's own copy, under the bell, of what is in messages",
  class_day_stat: 'Counted from attendance',
  student_month_stat: 'Counted from attendance',
  told_once: 'Workings: what is not to be sent twice',
  summary_line: 'Workings: what staff have heard, or are to hear, in summaries',
  told_score: 'Workings: what is not to be sent twice',
  outbox: 'Workings: jobs to be done',
  admin_action: "The service's",
  audited_pupil: "The service's",
  service_setting: "The service's",
  backup: "The service's",
  journal: "The service's: what a restore must not undo",
  unsubscription: "The service's: hashes of addresses, which belong to no school",
  gone_push: "The service's",
  inbox_mail: "The service's",
  mikro_orm_migrations: "The service's",
};
