import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

/**
 * Lets a member of staff see and answer those searches, as if they had raised them. Gives the
 * pupils for whom that is new.
 */
export async function addReporter(
  tx: Tx,
  schoolId: string,
  issueIds: string[],
  accountId: string,
): Promise<string[]> {
  const added = await tx.query(
    `update issue set reporter_ids = reporter_ids || $2::uuid
     where id = any($1) and $2 <> all(reporter_ids) returning id, student_id`,
    [issueIds, accountId],
  );
  if (added.length > 0) announce(tx, schoolId, { issueIds: added.map(({ id }) => id) });
  return added.map(({ studentId }) => studentId);
}
