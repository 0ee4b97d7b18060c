import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

/** The one setting that the office may change as well as the head. */
export async function setThreshold(
  tx: Tx,
  schoolId: string,
  attendanceThreshold: number,
): Promise<void> {
  await tx.em.nativeUpdate(School, schoolId, { attendanceThreshold });
  announce(tx, schoolId, { stale: [{ key: '*' }] });
}
