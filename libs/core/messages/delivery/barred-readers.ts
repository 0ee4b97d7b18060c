import type { Notice } from '#domain/messages/notices';
import type { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';

/**
 * SQL: the pupils from whom `staff`, whose account is `a`, is barred. The head has none: somebody has
 * to be able to correct a bar, and a head could make another account anyway.
 */
export const STAFF_BARS = `array(
  select student_id from bar where bar.school_id = staff.school_id and staff.role <> 'head'
    and (a.id = any(account_ids) or array[a.email, a.mobile] && addresses))`;

/** SQL: notification `n` is about a pupil from whom its reader has since been barred. */
export const IS_BARRED_NEWS = `exists (
  select from bar join student on student.id = bar.student_id
  where bar.school_id = n.school_id and n.account_id = any(bar.account_ids)
    and not (n.side = 'school' and exists (
      select from staff where (account_id, school_id, role) = (n.account_id, n.school_id, 'head'))) and case
    when n.issue_id is not null then student.id = (select student_id from issue where id = n.issue_id)
    else n.about = array[student.id] or strpos(n.path, student.id::text) > 0
      or coalesce(student.id = any(n.about), true) and strpos(n.text, student.name) > 0 end)`;

/** A queued message, without the pupils from whom its reader has since been barred. Null if none is left. */
export async function withoutBarred(sql: Sql, delivery: Delivery): Promise<Notice | null> {
  const { content, about, issueId, side } = delivery;
  if (!issueId && !about?.length) return content;
  const barred = await (side === 'school' ? barsOnStaff : barsOnFamily)(sql, delivery);
  if (barred.length === 0) return content;
  if (!about || !('pupils' in content) || !content.pupils) {
    // A family's message that names none of its children is still owed for the others.
    const isOwed = side !== 'school' && about?.some((id) => !barred.includes(id));
    return isOwed ? content : null;
  }
  const stays = about.map((id) => !barred.includes(id));
  if (!stays.includes(true)) return null;
  return { ...content, pupils: content.pupils.filter((_, index) => stays[index]) };
}

/** A message about an issue needs no look, since `readdress` finds nobody to send it to. */
async function barsOnFamily(sql: Sql, delivery: Delivery): Promise<string[]> {
  const { about, issueId, contactId, accountId, address } = delivery;
  if (issueId) return [];
  const bars = await sql.query(
    `select student_id from bar
     where student_id = any($1) and (contact_id = $2 or $3 = any(account_ids) or $4 = any(addresses))`,
    [about, contactId, accountId, address],
  );
  return bars.map(({ studentId }) => studentId);
}

async function barsOnStaff(sql: Sql, { about, issueId, accountId }: Delivery): Promise<string[]> {
  const bars = await sql.query(
    `select barred as "student_id!"
     from staff join account a on a.id = staff.account_id, unnest(${STAFF_BARS}) barred
     where a.id = $1 and (barred = any($2) or barred = (select student_id from issue where id = $3))`,
    [accountId, about, issueId],
  );
  return bars.map(({ studentId }) => studentId);
}
