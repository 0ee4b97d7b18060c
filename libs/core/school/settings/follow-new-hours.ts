import { School } from '#platform/entities/schools';
import { announce, enqueue } from '#platform/outbox/enqueue';
import { compareNow } from '#platform/outbox/reschedule';
import type { Tx } from '#platform/sql';

/** A bell, a roll call or a ladder may have changed, so whatever waits for one works out its deadline again. */
export async function followNewHours(tx: Tx, schoolId: string): Promise<void> {
  await tx.em.nativeUpdate(School, schoolId, { morningDueAt: new Date(0) });
  await compareNow(tx, schoolId);
  const running = await tx.query(
    `select id as issue_id from issue
     where school_id = $1 and not accounted_for and (next_step_at is not null or kind_since > $2::timestamptz - interval '12 hours')`,
    [schoolId, tx.now],
  );
  for (const step of running) enqueue(tx, schoolId, 'ladder-step', step);
  announce(tx, schoolId, { stale: [{ key: '*' }] });
}
