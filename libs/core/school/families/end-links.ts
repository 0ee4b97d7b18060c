import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

/** Ends those accounts' links to one pupil, and sends them no message. */
export async function endLinksQuietly(
  tx: Tx,
  studentId: string,
  accountIds: string[],
): Promise<void> {
  const ended = await tx.query(
    `update guardian_link set status = 'ended', decided_at = $3, decided_by = null
     where student_id = $1 and account_id = any($2) and status = 'active'
     returning school_id, account_id`,
    [studentId, accountIds, tx.now],
  );
  for (const { schoolId, accountId } of ended)
    announce(tx, schoolId, { stale: [{ key: 'links', accountId }] });
}

/**
 * For numbers that the school has just changed. A link that such a number proved ends, unless the
 * school still lists it. A contact that the link itself added does not count, and is removed too.
 */
export async function endLinksOfNumbers(
  tx: Tx,
  changed: { studentId: string; phone: string }[],
): Promise<void> {
  if (changed.length === 0) return;
  await tx.em.flush();
  const ended = await tx.query(
    `with ended as (
       update guardian_link l set status = 'ended', decided_at = $2, decided_by = null
       from jsonb_to_recordset($1) as r("studentId" uuid, phone text), contact own
       where (l.student_id, l.mobile, l.status) = (r."studentId", r.phone, 'active') and own.id = l.contact_id
         and (own.phone is distinct from l.mobile or l.gave = 'contact' and not exists (
           select from student_contact tie join contact c on c.id = tie.contact_id
           where tie.student_id = l.student_id and tie.kind = 'guardian' and tie.removed_at is null
             and c.phone = l.mobile and c.id <> own.id))
       returning l.school_id, l.account_id, l.student_id, l.contact_id, own.phone = l.mobile as is_added
     ), removed as (
       update student_contact tie set removed_at = $2 from ended
       where is_added and (tie.student_id, tie.contact_id) = (ended.student_id, ended.contact_id))
     select school_id, account_id from ended`,
    [JSON.stringify(changed), tx.now],
  );
  for (const { schoolId, accountId } of ended)
    announce(tx, schoolId, { stale: [{ key: 'links', accountId }] });
}

/**
 * For an account that gives up its mobile: ends the links and requests that rest on it. A contact
 * that such a link added is removed if it has no address left.
 */
export async function endLinksOfMobile(tx: Tx, accountId: string): Promise<void> {
  const ended = await tx.query(
    `with ended as (
       update guardian_link set status = case status when 'active' then 'ended' else 'declined' end,
         decided_at = $2, decided_by = null
       where account_id = $1 and mobile is not null and status in ('pending', 'active')
       returning school_id, student_id, contact_id, gave
     ), removed as (
       update student_contact tie set removed_at = $2 from ended join contact c on c.id = ended.contact_id
       where gave = 'contact' and coalesce(c.phone, c.email) is null
         and (tie.student_id, tie.contact_id) = (ended.student_id, c.id))
     select distinct school_id from ended`,
    [accountId, tx.now],
  );
  for (const { schoolId } of ended)
    announce(tx, schoolId, { stale: [{ key: 'links', accountId }, { key: 'roster' }] });
}
