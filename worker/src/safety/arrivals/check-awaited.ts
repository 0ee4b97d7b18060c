import { declareMissing } from '#core/safety/sightings/declare-missing';
import type { Payload } from '#platform/outbox/jobs';
import type { Tx } from '#platform/sql';

/** The teacher's time is up. Those whom somebody has seen meanwhile are left out by `declareMissing`. */
export async function checkAwaited(
  tx: Tx,
  { schoolId, classId, date, studentIds }: Payload<'check-awaited'>,
): Promise<void> {
  const pupils = studentIds.map((studentId) => ({ studentId, classId }));
  await declareMissing(tx, { schoolId, rule: 'arrival', date }, pupils);
}
