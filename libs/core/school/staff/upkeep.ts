import { due, statement } from '#platform/upkeep';

export const reapplyRole = statement(
  'update staff set role = $3 where account_id = $1 and school_id = $2',
);
export const reapplyRemoval = statement(
  'delete from staff where account_id = $1 and school_id = $2',
);
export const reapplyLostClasses = statement(
  `delete from class_teacher using ${due('class_teacher')}
   where key = journal_key(account_id) and only_on is null and not due.state -> 'class_ids' ? class_id::text`,
);
