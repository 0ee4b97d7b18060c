import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

export interface TakenRoll {
  schoolId: string;
  classId: string;
  date: string;
  rollCallId: string;
  takenBy: string;
  takenAt: Date;
}

/** A roll that is taken twice keeps its earlier taking, whichever arrives first. */
export async function noteRoll(tx: Tx, roll: TakenRoll): Promise<void> {
  const { schoolId, classId, date, rollCallId, takenBy, takenAt } = roll;
  await tx.query(
    `insert into roll (school_id, class_id, date, roll_call_id, taken_by, taken_at, arrived_at)
     values ($1, $2, $3, $4, $5, $6, $7)
     on conflict (class_id, date, roll_call_id) do update
       set taken_by = $5, taken_at = $6, arrived_at = $7 where roll.taken_at > $6`,
    [schoolId, classId, date, rollCallId, takenBy, takenAt, tx.now],
  );
  announce(tx, schoolId, { stale: [{ key: 'day', classId }] });
}
