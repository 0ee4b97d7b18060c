import { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';

/**
 * Stops a school's mailings that are under way. What has been queued about a child's absence still
 * goes, and so do the staff's summaries, which have no one issue.
 */
export async function withholdMailings(sql: Sql, schoolId: string): Promise<void> {
  await sql.query(
    `update delivery set falls_back = false, state = case when state = 'queued' then 'withheld' else state end
     where school_id = $1 and (state = 'queued' or falls_back and delivered_at is null)
       and issue_id is null and side is distinct from 'school'`,
    [schoolId],
  );
}

/** Deletes the mail to an address that belongs to no school's records, sent or not. */
export async function dropAccountMail({ em }: Sql, address: string): Promise<void> {
  await em.nativeDelete(Delivery, { address, schoolId: null });
}

/** One pupil's contact has a new record, which takes over the messages about that pupil's issues. */
export async function moveIssueDeliveries(
  sql: Sql,
  studentId: string,
  fromContactId: string,
  toContactId: string,
): Promise<void> {
  await sql.query(
    `update delivery set contact_id = $3
     where contact_id = $2 and issue_id in (select id from issue where student_id = $1)`,
    [studentId, fromContactId, toContactId],
  );
}
