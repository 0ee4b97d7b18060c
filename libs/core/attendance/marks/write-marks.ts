import type { Side, Status } from '#domain/marks';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { liftPlannedLeave } from './planned-leave.js';

export interface Marking {
  schoolId: string;
  date: string;
  side: Side;
  /** Null for a guardian who answers by link, with no account. */
  accountId: string | null;
}

export interface PupilMark {
  studentId: string;
  enrolmentId: string;
  name: string;
  status: Status;
}

export interface StoredMark {
  studentId: string;
  status: Status;
  locked: boolean;
  markedBy: string | null;
  /** It stands only for a leave note. */
  fromNote: boolean;
  /** Its day has not begun. */
  ahead: boolean;
}

/** Sets a mark whether or not it is locked, keeping what it was. Says whether anything changed. */
export async function overwriteMark(
  tx: Tx,
  marking: Marking,
  mark: PupilMark,
  reason: string | null,
): Promise<boolean> {
  const { studentId, status } = mark;
  const { date, side, accountId } = marking;
  if ((await addMarks(tx, marking, [mark], reason)).size > 0) return true;
  const stored = (await holdMarks(tx, marking, [mark])).get(studentId);
  // A note was cancelled between the two statements, and took its mark away.
  if (!stored) return overwriteMark(tx, marking, mark, reason);
  const key = [studentId, date, side] as const;

  // The same status is news if it answers a dispute, or confirms on the day what a note had planned.
  const answersDispute = side === 'school' && (await settleDisputes(tx, marking, studentId));
  if (stored.status === status && !answersDispute && (!stored.fromNote || stored.ahead)) {
    await tx.query(
      'update mark set locked = true where (student_id, date, side) = ($1, $2, $3)',
      key,
    );
    return false;
  }
  await tx.query(
    `with kept as (
       insert into mark_history (school_id, student_id, date, side, status, marked_by, marked_at, reason)
       select school_id, student_id, date, side, status, marked_by, marked_at, reason
       from mark where (student_id, date, side) = ($1, $2, $3))
     update mark set status = $4, marked_by = $5, marked_at = $6, reason = $7, locked = true,
       leave_note_id = null
     where (student_id, date, side) = ($1, $2, $3)`,
    [...key, status, accountId, tx.now, reason],
  );
  if (side === 'parent' && status !== 'absent')
    await liftPlannedLeave(tx, studentId, { from: date, to: date }, accountId);
  return true;
}

/** Rows are written and locked in pupil order, so two saves of one register cannot deadlock. */
export async function addMarks(
  tx: Tx,
  { schoolId, date, side, accountId }: Marking,
  marks: PupilMark[],
  reason: string | null,
): Promise<Set<string>> {
  const added = await tx.query(
    `insert into mark
       (school_id, student_id, enrolment_id, date, side, status, locked, marked_by, marked_at, reason)
     select $1, m.student_id, m.enrolment_id, $2, $3, m.status, true, $4, $5, $6
     from unnest($7::uuid[], $8::uuid[], $9::text[]) as m(student_id, enrolment_id, status)
     order by m.student_id
     on conflict do nothing returning student_id`,
    [
      ...([schoolId, date, side, accountId, tx.now, reason] as const),
      marks.map((mark) => mark.studentId),
      marks.map((mark) => mark.enrolmentId),
      marks.map((mark) => mark.status),
    ],
  );
  return new Set(added.map(({ studentId }) => studentId));
}

export async function holdMarks(
  tx: Tx,
  { schoolId, date, side }: Omit<Marking, 'accountId'>,
  pupils: { studentId: string }[],
): Promise<Map<string, StoredMark>> {
  const stored = await tx.query(
    `select student_id, status, locked, marked_by, leave_note_id is not null as from_note,
       date > (select ($4::timestamptz at time zone time_zone)::date from school where id = $5) as "ahead!"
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
  { studentId, status }: Pick<PupilMark, 'studentId' | 'status'>,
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

/** Whoever sets the school's mark on purpose has answered its disputes. Says if there were any. */
async function settleDisputes(
  tx: Tx,
  { schoolId, date }: Marking,
  studentId: string,
): Promise<boolean> {
  const [settled] = await tx.query(
    `update mark_dispute d set settled_at = $3
     from mark m join enrolment e on e.id = m.enrolment_id
     where (d.student_id, d.date) = ($1, $2) and d.settled_at is null
       and (m.student_id, m.date, m.side) = ($1, $2, 'school')
     returning e.class_id`,
    [studentId, date, tx.now],
  );
  if (settled) announce(tx, schoolId, { stale: [{ key: 'issues', ...settled, studentId }] });
  return Boolean(settled);
}
