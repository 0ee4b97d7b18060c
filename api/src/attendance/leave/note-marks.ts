import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import type { LeaveNote } from '#platform/entities/attendance';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import type { Caller } from '../../http/caller.js';
import { enrolmentOn, type Pupil } from '../../school/access/find-pupil.js';

// A note is stored as marks too: the family's "absent" and, once accepted, the school's planned
// leave. Both are unlocked, so that a mark made on the day replaces them.

export async function addNoteMarks(
  tx: Tx,
  caller: Caller,
  pupil: Pupil,
  note: LeaveNote,
  side: Side,
  days: string[],
): Promise<void> {
  const added = await tx.query(
    `insert into mark
       (school_id, student_id, enrolment_id, date, side, status, locked, marked_by, marked_at, reason, leave_note_id)
     select school_id, student_id, id, date, $3, $4, false, $5, $6, $7, $8
     from unnest($2::date[]) as date
     join enrolment on student_id = $1 and ${enrolledOn('enrolment', 'date')}
     order by date
     on conflict do nothing returning date`,
    [
      note.studentId,
      days,
      side,
      side === 'school' ? 'leave' : 'absent',
      caller.accountId,
      tx.now,
      t('Leave note: {{reason}}', { reason: note.reason }),
      note.id,
    ],
  );
  compareDays(tx, pupil, added);
}

/**
 * Moves the family's mark for today to the history, if it is the caller's word alone, so that their
 * note takes its place. Another guardian's word stands, except a "holiday", which agrees with it.
 */
export async function retireOwnMark(
  tx: Tx,
  caller: Caller,
  { student, today }: Pupil,
): Promise<void> {
  await tx.query(
    `with retired as (
       delete from mark m where (student_id, date, side) = ($1, $2, 'parent')
         and (status = 'holiday' or marked_by = $3 and (status = 'absent' or not exists (
           select from mark_history h
           where (h.student_id, h.date, h.side, h.action) = ($1, $2, 'parent', 'marked')
             and h.status in ('present', 'half-day') and h.marked_by is distinct from $3)))
       returning *)
     insert into mark_history (school_id, student_id, date, side, status, marked_by, marked_at, reason)
     select school_id, student_id, date, side, status, marked_by, marked_at, reason from retired`,
    [student.id, today, caller.accountId],
  );
}

/** The note's days on which the family's mark is absent. They stay so until the transaction ends. */
export async function holdDaysAway(tx: Tx, note: LeaveNote): Promise<string[]> {
  const away = await tx.query(
    `select date from mark
     where student_id = $1 and date between $2 and $3 and side = 'parent' and status = 'absent'
     order by date for update`,
    [note.studentId, note.firstDay, note.lastDay],
  );
  return away.map(({ date }) => date);
}

/** Takes back the family's "absent" from today on, where it stands only for this note. */
export async function withdrawNoteMarks(
  tx: Tx,
  caller: Caller,
  pupil: Pupil,
  note: LeaveNote,
): Promise<void> {
  const gone = await tx.query(
    `with gone as (
       delete from mark where student_id = $1 and leave_note_id = $2 and date >= $3 and side = 'parent'
       returning *)
     insert into mark_history (school_id, student_id, date, side, status, action, marked_by, marked_at, reason)
     select school_id, student_id, date, side, status, 'marked', marked_by, marked_at, reason from gone
     union all
     select school_id, student_id, date, side, status, 'withdrawn', $4, $5, null from gone
     returning date`,
    [note.studentId, note.id, pupil.today, caller.accountId, tx.now],
  );
  compareDays(tx, pupil, gone);
}

export function compareDays(
  tx: Tx,
  { school, student, enrolments, current }: Pupil,
  days: { date: string }[],
): void {
  const studentId = student.id;
  for (const date of new Set(days.map((day) => day.date))) {
    const { classId } = enrolmentOn(enrolments, date) ?? current;
    enqueue(tx, school.id, 'compare', { classId, date, studentId });
  }
  announce(tx, school.id, { stale: [{ key: 'attendance', classId: current.classId, studentId }] });
}
