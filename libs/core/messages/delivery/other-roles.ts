import type { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';

/** SQL: account `a` has a role besides its row of `staff`. */
export const HAS_ANOTHER_ROLE = `(a.user_type = 'parent' or exists (
  select from staff other where other.account_id = a.id and other.school_id <> staff.school_id))`;

/** The school that a link must name, for a member of staff whose device may be in another role. */
export async function schoolToName(
  sql: Sql,
  { side, accountId, schoolId }: Delivery,
): Promise<string | undefined> {
  if (side !== 'school' || !accountId || !schoolId) return undefined;
  const found = await sql.query(
    `select from staff join account a on a.id = account_id
     where (account_id, school_id) = ($1, $2) and ${HAS_ANOTHER_ROLE}`,
    [accountId, schoolId],
  );
  return found.length > 0 ? schoolId : undefined;
}
