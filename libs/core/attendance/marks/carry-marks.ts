import { addDays } from '#domain/days';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { MOVES, type Moves } from '../../school/roster/moves.js';

/** Marks from the day of a move belong to the new class, and both classes are recounted. */
export async function carryMarks(tx: Tx, { schoolId, moves, today }: Moves): Promise<void> {
  const days = await tx.query(
    `with carried as (
       update mark set enrolment_id = to_id from ${MOVES} move
       where mark.student_id = move.student_id and enrolment_id = from_id and date >= day
       returning to_class_id, date)
     select distinct to_class_id as "class_id!", date from carried where date >= $2`,
    [JSON.stringify(moves), addDays(today, -1)],
  );
  // A comparison still queued for the old class would no longer find the pupil there.
  for (const day of days) enqueue(tx, schoolId, 'compare', day);

  const earliest = new Map<string, string>();
  for (const { day, from, to } of moves) {
    for (const { classId } of [from, to]) {
      if (day < (earliest.get(classId) ?? 'infinity')) earliest.set(classId, day);
    }
  }
  for (const [classId, from] of earliest)
    enqueue(tx, schoolId, 'recount', { classId, from, to: 'infinity' });
}
