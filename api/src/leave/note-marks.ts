import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import type { LeaveNote } from '#platform/entities/attendance';
import { announce, enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import type { Caller } from '../access/caller.js';
import { enrolmentOn, type Pupil } from '../access/find-pupil.js';

// A note is stored as marks too: the parent's unlocked, so that a day's own mark beats it. Whatever
// reads marks therefore needs to know nothing of notes.

export async function addNoteMarks(
  tx: Tx,
  caller: Caller,
  pupil: Pupil,
  note: LeaveNote,
  side: Side,
  days: string[],
): Promise<void> {
  const added = await tx.query<{ date: string }>(
    `insert into mark
       (school_id, student_id, enrolment_id, date, side, status, locked, marked_by, marked_at, reason, leave_note_id)
     select school_id, student_id, id, date, $3::text, $4, $3 = 'school', $5, $6, $7, $8
     from unnest($2::date[]) as date
     join enrolment on student_id = $1 and date between first_day and coalesce(last_day, 'infinity')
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
