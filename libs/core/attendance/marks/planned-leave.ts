import type { Span } from '#domain/school/calendar';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { markOn } from './mark-sql.js';

// Accepting a note marks its days as leave before anybody has looked for the child. Such a mark is
// planned leave: it keeps its `leave_note_id`, the day's register replaces it, and it lasts only
// while the family's mark is absent. So it can never be the cause of an issue.

/**
 * Whether the register that holds mark `m` was taken: everybody has a mark, and somebody was marked
 * on the day. A register may leave out the pupils who are on leave, and still vouches for them.
 */
const REGISTER_IS_TAKEN = `coalesce((
  select bool_and(other.status is not null) and bool_or(
    other.leave_note_id is null and (other.marked_at at time zone school.time_zone)::date >= m.date)
  from enrolment own
  join school on school.id = own.school_id
  join enrolment e on e.class_id = own.class_id
    and ${enrolledOn('e', 'm.date')}
  left join ${markOn('m.date', 'school')} other on true
  where own.id = m.enrolment_id), false)` as const;

/** Takes back the planned leave of those days. Where the register is taken, the leave stays. */
export async function liftPlannedLeave(
  tx: Tx,
  studentId: string,
  { from, to }: Span,
  by: string | null,
): Promise<void> {
  const days = await tx.query(
    `with planned as (
       select date, ${REGISTER_IS_TAKEN} as stays from mark m
       where student_id = $1 and date between $2 and $3 and side = 'school' and leave_note_id is not null
       order by date for update),
     confirmed as (
       update mark m set locked = true, leave_note_id = null from planned p
       where (m.student_id, m.date, m.side) = ($1, p.date, 'school') and p.stays),
     lifted as (
       delete from mark m using planned p
       where (m.student_id, m.date, m.side) = ($1, p.date, 'school') and not p.stays returning m.*),
     kept as (
       insert into mark_history (school_id, student_id, date, side, status, action, marked_by, marked_at, reason)
       select school_id, student_id, date, side, status, 'marked', marked_by, marked_at, reason from lifted
       union all
       select school_id, student_id, date, side, status, 'lifted', $4, $5, null from lifted)
     select e.school_id, e.class_id, date from lifted join enrolment e on e.id = enrolment_id`,
    [studentId, from, to, by, tx.now],
  );
  for (const { schoolId, ...day } of days) enqueue(tx, schoolId, 'compare', { ...day, studentId });
}
