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
