import type { Side } from '#domain/marks';
import type { Span } from '#domain/school/calendar';
import type { LeaveNote } from '#platform/entities/attendance';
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
       where (m.student_id, m.date, m.side) = ($1, p.date, 'school') and p.stays)
     select date from planned where not stays`,
    [studentId, from, to],
  );
  await removeMarks(tx, studentId, 'school', days, { action: 'lifted', by });
}

/** Takes back the family's "absent" from today on, where it stands only for this note. */
export async function withdrawNoteMarks(
  tx: Tx,
  { id, studentId }: LeaveNote,
  today: string,
  by: string,
): Promise<void> {
  const days = await tx.query(
    `select date from mark where student_id = $1 and leave_note_id = $2 and date >= $3 and side = 'parent'
     order by date for update`,
    [studentId, id, today],
  );
  await removeMarks(tx, studentId, 'parent', days, { action: 'withdrawn', by });
}

/** Takes back the family's "absent" from today on, where it is the word of one of those accounts. */
export async function withdrawAbsences(
  tx: Tx,
  studentId: string,
  accountIds: string[],
  today: string,
  by: string | null,
): Promise<void> {
  const days = await tx.query(
    `select date from mark
     where student_id = $1 and marked_by = any($2) and date >= $3 and side = 'parent' and status = 'absent'
     order by date for update`,
    [studentId, accountIds, today],
  );
  await removeMarks(tx, studentId, 'parent', days, { action: 'withdrawn', by });
}

/**
 * Moves the family's mark for today to the history, if it is that guardian's word alone, so that their
 * note takes its place. Another guardian's word stands, except a "holiday", which agrees with it.
 */
export async function retireOwnMark(
  tx: Tx,
  studentId: string,
  today: string,
  by: string,
): Promise<void> {
  const days = await tx.query(
    `select date from mark where (student_id, date, side) = ($1, $2, 'parent')
       and (status = 'holiday' or marked_by = $3 and (status = 'absent' or not exists (
         select from mark_history h
         where (h.student_id, h.date, h.side, h.action) = ($1, $2, 'parent', 'marked')
           and h.status in ('present', 'half-day') and h.marked_by is distinct from $3)))
     for update`,
    [studentId, today, by],
  );
  await removeMarks(tx, studentId, 'parent', days);
}

/** The one removal: moves locked rows to the history, followed there by `removal` if it is given. */
export async function removeMarks(
  tx: Tx,
  studentId: string,
  side: Side,
  days: { date: string }[],
  removal?: { action: 'lifted' | 'withdrawn'; by: string | null },
): Promise<void> {
  if (days.length === 0) return;
  const gone = await tx.query(
    `with gone as (delete from mark where student_id = $1 and side = $2 and date = any($3) returning *),
     kept as (
       insert into mark_history (school_id, student_id, date, side, status, action, marked_by, marked_at, reason)
       select school_id, student_id, date, side, status, 'marked', marked_by, marked_at, reason from gone
       union all
       select school_id, student_id, date, side, status, $4::text, $5, $6, null from gone where $4 is not null)
     select e.school_id, e.class_id, date from gone join enrolment e on e.id = enrolment_id`,
    [studentId, side, days.map(({ date }) => date), removal?.action, removal?.by, tx.now],
  );
  for (const { schoolId, ...day } of gone) enqueue(tx, schoolId, 'compare', { ...day, studentId });
}
