import { ClassDayStat } from '#platform/entities/attendance';
import type { Payload } from '#platform/jobs';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { lockClasses } from '#use-cases/marks/lock-classes';
import { recount } from '#use-cases/marks/recount';

/** For what changes the statistics but no mark, such as a closure or a withdrawal. */
export async function recountRange(
  tx: Tx,
  { classId, from, to }: Payload<'recount'>,
): Promise<void> {
  await lockClasses(tx, [classId]);
  const days = await tx.em.find(ClassDayStat, { classId, date: { $gte: from, $lte: to } });
  if (!days[0]) return;
  await recount(tx, days);
  announce(tx, days[0].schoolId, { stale: [{ key: 'attendance', classId }] });
}
