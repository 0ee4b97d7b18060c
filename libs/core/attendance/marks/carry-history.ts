import { addDays } from '#domain/days';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

export interface Move {
  studentId: string;
  /** The first day in the new class. */
  day: string;
  from: { enrolmentId: string; classId: string };
  to: { enrolmentId: string; classId: string };
}

/** Marks and issues from the day of a move belong to the new class. The caller holds both locks. */
export async function carryHistory(
  tx: Tx,
  schoolId: string,
  moves: Move[],
  today: string,
): Promise<void> {
  const rows = moves.map(({ studentId, day, from, to }) => ({
    student: studentId,
    day,
    old: from.enrolmentId,
    new: to.enrolmentId,
    class: to.classId,
  }));
  const days = await tx.query(
    `with move as (
       select * from jsonb_to_recordset($1) as r(student uuid, day date, old uuid, new uuid, class uuid)),
     issues as (
       update issue set enrolment_id = move.new from move
       where student_id = move.student and enrolment_id = move.old and date >= move.day),
     marks as (
       update mark set enrolment_id = move.new from move
       where student_id = move.student and enrolment_id = move.old and date >= move.day
       returning move.class as class_id, date)
     select distinct class_id as "class_id!", date from marks where date >= $2`,
    [JSON.stringify(rows), addDays(today, -1)],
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
  announce(tx, schoolId, { stale: [{ key: 'roster' }, { key: 'attendance' }, { key: 'issues' }] });
}
