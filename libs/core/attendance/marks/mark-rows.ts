import type { Side, Status } from '#domain/marks';
import { queryInBatches } from '#platform/batches';
import type { Tx } from '#platform/sql';
import { settleDisputes } from './disputes.js';
import type { Marking, PupilMark } from './marking.js';
import { liftPlannedLeave } from './planned-leave.js';

// The statements that write marks and their history. Only `save-marks.ts` runs them.

export interface NewMark extends Omit<PupilMark, 'classId'> {
  date: string;
  side: Side;
  markedBy: string | null;
  /** Now, unless given. */
  markedAt?: Date;
  takenAt?: Date;
  reason?: string | null;
  leaveNoteId?: string;
}

/** The one insert. Marks are written and locked in pupil order, so two saves cannot deadlock. */
export function insertMarks(
  tx: Tx,
  schoolId: string,
  marks: NewMark[],
): Promise<Pick<NewMark, 'studentId' | 'date'>[]> {
  const now = tx.now.toISOString();
  return queryInBatches(
    tx,
    schoolId,
    marks.toSorted((a, b) => Number(a.studentId > b.studentId) - Number(a.studentId < b.studentId)),
    (mark) => ({ ...mark, markedAt: mark.markedAt ?? now }),
    `insert into mark (school_id, locked,
       student_id, enrolment_id, date, side, status, marked_by, marked_at, reason, leave_note_id, taken_at)
     select $1, "leaveNoteId" is null, m.* from jsonb_to_recordset($2) as m(
       "studentId" uuid, "enrolmentId" uuid, date date, side text, status text,
       "markedBy" uuid, "markedAt" timestamptz, reason text, "leaveNoteId" uuid, "takenAt" timestamptz)
     order by "studentId", date, side
     on conflict do nothing returning student_id, date`,
  );
}

/** The one overwrite, which keeps in the history what the mark was. Says whether it changed. */
export async function overwriteMark(
  tx: Tx,
  marking: Marking,
  mark: PupilMark,
  reason: string | null,
  markedAt: Date,
): Promise<boolean> {
  const { studentId, status } = mark;
  const { schoolId, date, side, accountId: markedBy } = marking;
  const fresh = { ...mark, date, side, markedBy, markedAt, reason };
  if ((await insertMarks(tx, schoolId, [fresh])).length > 0) return true;
  const old = (await lockMarks(tx, marking, [mark])).get(studentId);
  // A note was cancelled between the two statements, and took its mark away.
  if (!old) return overwriteMark(tx, marking, mark, reason, markedAt);

  // The same status is news if it answers a dispute, or confirms on the day what a note had planned.
  const answersDispute = side === 'school' && (await settleDisputes(tx, marking, studentId));
  if (old.status === status && !answersDispute && (!old.fromNote || old.isAhead)) {
    await tx.query('update mark set locked = true where (student_id, date, side) = ($1, $2, $3)', [
      studentId,
      date,
      side,
    ]);
    return false;
  }
  await tx.query(
    `with kept as (
       insert into mark_history (school_id, student_id, date, side, status, marked_by, marked_at, taken_at, reason)
       select school_id, student_id, date, side, status, marked_by, marked_at, taken_at, reason
       from mark where (student_id, date, side) = ($1, $2, $3))
     update mark set status = $4, marked_by = $5, marked_at = $6, reason = $7, locked = true,
       leave_note_id = null, taken_at = $8
     where (student_id, date, side) = ($1, $2, $3)`,
    [studentId, date, side, status, markedBy, markedAt, reason, marking.takenAt],
  );
  if (side === 'parent' && status !== 'absent')
    await liftPlannedLeave(tx, studentId, { from: date, to: date }, markedBy);
  return true;
}

interface StoredMark {
  status: Status;
  locked: boolean;
  markedBy: string | null;
  fromNote: boolean;
  isAhead: boolean;
}

/** Locks those pupils' marks until the transaction ends, and gives them by pupil. */
export async function lockMarks(
  tx: Tx,
  { schoolId, date, side }: Marking,
  pupils: PupilMark[],
): Promise<Map<string, StoredMark>> {
  const stored = await tx.query(
    `select student_id, status, locked, marked_by, leave_note_id is not null as from_note,
       date > (select ($4::timestamptz at time zone time_zone)::date from school where id = $5) as "is_ahead!"
     from mark
     where student_id = any($1) and date = $2 and side = $3 order by student_id for update`,
    [pupils.map(({ studentId }) => studentId), date, side, tx.now, schoolId],
  );
  return new Map(stored.map((mark) => [mark.studentId, mark]));
}

/** Keeps in the history what somebody said without changing the mark. */
export async function recordWord(
  tx: Tx,
  { schoolId, date, side, accountId }: Marking,
  { studentId, status }: PupilMark,
  action: 'marked' | 'disputed',
): Promise<void> {
  await tx.query(
    `insert into mark_history (school_id, student_id, date, side, status, action, marked_by, marked_at)
     select $1::uuid, $2::uuid, $3::date, $4::text, $5::text, $6::text, $7::uuid, $8::timestamptz
     where not exists (
       select from mark_history
       where (student_id, date, side, status, action, marked_by) = ($2, $3, $4, $5, $6, $7))`,
    [schoolId, studentId, date, side, status, action, accountId, tx.now],
  );
}
