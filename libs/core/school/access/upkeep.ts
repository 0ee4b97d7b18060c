import { due, statement } from '#platform/upkeep';

/** Gives the entries that the backup lacked. */
export const reapplyAccessRecords = statement(
  `insert into access_record
   select entry.* from ${due('access_record')}, jsonb_populate_record(null::access_record, due.state) entry
   where school_id in (select id from school)
   on conflict do nothing returning id`,
);
