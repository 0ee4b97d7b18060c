import type { Notice } from '#domain/messages/notices';
import type { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';

/** SQL: notification `n` is about a pupil from whom its reader has since been barred. */
export const IS_BARRED_NEWS = `exists (
  select from bar join student on student.id = bar.student_id
  where bar.school_id = n.school_id and n.account_id = any(bar.account_ids) and case
    when n.issue_id is not null then student.id = (select student_id from issue where id = n.issue_id)
    else n.about = array[student.id] or strpos(n.path, student.id::text) > 0
      or coalesce(student.id = any(n.about), true) and strpos(n.text, student.name) > 0 end)`;

/**
 * A queued message, without the pupils from whom its reader has since been barred. Null if none is
 * left. A message about an issue needs no such look, since `readdress` finds nobody to send it to.
 */
export async function withoutBarred(sql: Sql, delivery: Delivery): Promise<Notice | null> {
  const { content, about, issueId, side, contactId, accountId, address } = delivery;
  if (issueId || side === 'school' || !about?.length) return content;
  const bars = await sql.query(
    `select student_id from bar
     where student_id = any($1) and (contact_id = $2 or $3 = any(account_ids) or $4 = any(addresses))`,
    [about, contactId, accountId, address],
  );
  const stays = about.map((id) => !bars.some(({ studentId }) => studentId === id));
  if (!stays.includes(true)) return null;
  if (!('pupils' in content) || !content.pupils) return content;
  return { ...content, pupils: content.pupils.filter((_, index) => stays[index]) };
}
