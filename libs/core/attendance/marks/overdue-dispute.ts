import { UNANSWERED } from '#domain/mark-reasons';
import type { Payload } from '#platform/outbox/jobs';
import type { Tx } from '#platform/sql';
import { correctMark } from './save-marks.js';

/** Nobody has looked, so the doubter's mark becomes the school's, and is compared like any other. */
export async function applyOverdueDispute(
  tx: Tx,
  { schoolId, studentId, date }: Payload<'dispute-deadline'>,
): Promise<void> {
  await tx.query(
    `select from mark where (student_id, date, side) = ($1, $2, 'school') for update`,
    [studentId, date],
  );
  const [overdue] = await tx.query(
    `select d.student_id, d.status, d.raised_by, m.enrolment_id, e.class_id
     from mark_dispute d
     join mark m on (m.student_id, m.date, m.side) = (d.student_id, d.date, 'school')
     join enrolment e on e.id = m.enrolment_id
     where (d.student_id, d.date) = ($1, $2) and d.settled_at is null and d.due_at <= $3
     order by d.status limit 1`,
    [studentId, date, tx.now],
  );
  if (!overdue) return;
  const marking = { schoolId, date, side: 'school', accountId: overdue.raisedBy } as const;
  await correctMark(tx, marking, overdue, UNANSWERED);
}
