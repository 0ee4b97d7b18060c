import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';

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
  await tx.query(
    `update roll set (counted, not_seen) = (
       select count(*) filter (where not is_missed), count(*) filter (where is_missed) from (
         select bool_or(kind = 'not-seen') as is_missed
         from enrolment e join sighting s on (s.student_id, s.date) = (e.student_id, $2)
         where e.class_id = $1 and ${enrolledOn('e', '$2')} and s.roll_call_id = $3 and kind <> 'void'
         group by e.student_id) pupils)
     where (class_id, date, roll_call_id) = ($1, $2, $3)`,
    [classId, date, rollCallId],
  );
  announce(tx, schoolId, { stale: [{ key: 'day', classId }] });
}
