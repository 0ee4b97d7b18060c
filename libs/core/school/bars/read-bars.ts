import type { Row, Sql } from '#platform/sql';

const BARS = `select id, school_id, student_id, contact_id, name, relation, addresses, account_ids,
    array(
      select bar.name
      union select name from contact where id = bar.contact_id and name is not null
      union select name from account where id = any(account_ids)) as names
  from bar where student_id = any($1) order by created_at, id`;

/** `names` are all that the adult goes by: on the bar, on the contact and on their accounts. */
export type StoredBar = Row<typeof BARS>;

export function readBars(sql: Sql, studentIds: string[]): Promise<StoredBar[]> {
  return sql.query(BARS, [studentIds]);
}
