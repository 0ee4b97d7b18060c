import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { liftPlannedLeave, withdrawAbsences } from '../marks/planned-leave.js';

/**
 * Takes back those accounts' word that the pupil is away, from today on: their leave notes, and an
 * "absent" that they marked. Left standing, it would keep the family from hearing of an absence.
 */
export async function cancelNotesBy(
  tx: Tx,
  { schoolId, classId, studentId }: { schoolId: string; classId: string; studentId: string },
  accountIds: string[],
  today: string,
  by: string | null,
): Promise<void> {
  const notes = await tx.query(
    `update leave_note set cancelled_at = $4
     where student_id = $1 and written_by = any($2) and last_day >= $3 and cancelled_at is null
     returning greatest(first_day, $3) as "from!", last_day as "to"`,
    [studentId, accountIds, today, tx.now],
  );
  await withdrawAbsences(tx, studentId, accountIds, today, by);
  for (const days of notes) await liftPlannedLeave(tx, studentId, days, by);
  announce(tx, schoolId, { stale: [{ key: 'attendance', classId, studentId }] });
}
