import { MESSAGES } from '#contracts/messages';
import type { Side, Status } from '#domain/marks';
import type { Tx } from '#platform/sql';
import { Problem } from '../http/problem.js';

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

interface StoredMark {
  studentId: string;
  status: Status;
  locked: boolean;
}

/** Saves and locks marks, and counts those that changed. Another value on a locked mark refuses all. */
export async function saveMarks(tx: Tx, marking: Marking, marks: PupilMark[]): Promise<number> {
  const added = await addMarks(tx, marking, marks, null);
  const rest = marks.filter(({ studentId }) => !added.has(studentId));
  if (rest.length === 0) return added.size;

  const stored = await holdMarks(tx, marking, rest);
  const pupils = rest.flatMap(({ studentId, name, status }) => {
    const mark = stored.get(studentId);
    return mark?.locked && mark.status !== status ? [{ studentId, name, status: mark.status }] : [];
  });
  if (pupils.length > 0) throw new Problem('locked', MESSAGES.locked, { pupils });

  let changed = added.size;
  for (const mark of rest.filter(({ studentId }) => !stored.get(studentId)?.locked)) {
    if (await overwriteMark(tx, marking, mark, null)) changed += 1;
  }
  return changed;
}

/** Sets a mark whether or not it is locked, keeping what it was. Says whether anything changed. */
export async function overwriteMark(
  tx: Tx,
  marking: Marking,
  mark: PupilMark,
  reason: string | null,
): Promise<boolean> {
  if ((await addMarks(tx, marking, [mark], reason)).size > 0) return true;
  const stored = (await holdMarks(tx, marking, [mark])).get(mark.studentId);
  const key = [mark.studentId, marking.date, marking.side];

  if (stored?.status === mark.status) {
    await tx.query(
      'update mark set locked = true, leave_note_id = null where (student_id, date, side) = ($1, $2, $3)',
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
    [...key, mark.status, marking.accountId, tx.now, reason],
  );
  return true;
}

/** Rows are written and locked in pupil order, so two saves of one register cannot deadlock. */
async function addMarks(
  tx: Tx,
  { schoolId, date, side, accountId }: Marking,
  marks: PupilMark[],
  reason: string | null,
): Promise<Set<string>> {
  const added = await tx.query<{ studentId: string }>(
    `insert into mark
       (school_id, student_id, enrolment_id, date, side, status, locked, marked_by, marked_at, reason)
     select $1, m.student_id, m.enrolment_id, $2, $3, m.status, true, $4, $5, $6
     from unnest($7::uuid[], $8::uuid[], $9::text[]) as m(student_id, enrolment_id, status)
     order by m.student_id
     on conflict do nothing returning student_id`,
    [
      ...[schoolId, date, side, accountId, tx.now, reason],
      marks.map((mark) => mark.studentId),
      marks.map((mark) => mark.enrolmentId),
      marks.map((mark) => mark.status),
    ],
  );
  return new Set(added.map(({ studentId }) => studentId));
}

async function holdMarks(
  tx: Tx,
  { date, side }: Marking,
  marks: PupilMark[],
): Promise<Map<string, StoredMark>> {
  const stored = await tx.query<StoredMark>(
    `select student_id, status, locked from mark
     where student_id = any($1) and date = $2 and side = $3 order by student_id for update`,
    [marks.map((mark) => mark.studentId), date, side],
  );
  return new Map(stored.map((mark) => [mark.studentId, mark]));
}
