import { disputes } from '#domain/attendance/dispute';
import { type Side, type Status, wasSeenAtSchool } from '#domain/marks';
import { queryInBatches } from '#platform/batches';
import type { Database } from '#platform/database';
import { type LeaveNote, Mark, MarkDispute, MarkHistory } from '#platform/entities/attendance';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { raiseDisputes, readDisputed, settleDisputes } from './disputes.js';
import { tryFirstSave } from './first-save.js';
import { isMissingOn } from './mark-sql.js';
import type { Marking, PupilMark } from './marking.js';
import { tellOfPastAbsences } from './past-absences.js';
import { liftPlannedLeave } from './planned-leave.js';

// Every mark is saved here. Callers check access first, and this file queues the comparison.

/** A register, or one pupil's mark. */
interface Saving extends Marking {
  markerName: string;
  classId: string;
  /** Set for one pupil's mark. */
  studentId?: string;
  marks: { studentId: string; status: Status; endsSearch?: boolean }[];
  today: string;
  /** The register was taken on its day, and may have waited on a phone since. */
  takenOnTheDay?: boolean;
}

type Outcome =
  | { saved: number }
  | { notEnrolled: string }
  | { locked: { studentId: string; name: string; status: Status; disputed?: true }[] };

interface NamedMark extends PupilMark {
  name: string;
  /** It is refused where it meets another status, even on a mark that is unlocked. */
  mustNotReplace: boolean;
}

/** Rolls the save back. `stored` is the status that each refused mark met. */
class Clash extends Error {
  constructor(readonly refused: (NamedMark & { stored: Status })[]) {
    super('locked');
  }
}

/** Saves and locks all the marks, or none, with one outbox row however many pupils there are. */
export async function saveMarks(db: Database, saving: Saving): Promise<Outcome> {
  const { schoolId, classId, studentId, date, side, today } = saving;
  const isLate = Boolean(saving.takenOnTheDay) && date < today;
  if (!isLate && (await tryFirstSave(db, saving, { classId, studentId }, saving.marks, today)))
    return { saved: saving.marks.length };
  try {
    return await db.transaction(async (tx) => {
      const marks = await findEnrolments(tx, saving);
      if ('notEnrolled' in marks) return marks;
      const saved = await storeMarks(tx, saving, marks);
      const change = { classId: marks[0]?.classId ?? classId, studentId, date, side };
      if (saved > 0) enqueue(tx, schoolId, 'compare', change);
      if (isLate) await tellOfPastAbsences(tx, saving, marks);
      return { saved };
    });
  } catch (error) {
    if (!(error instanceof Clash)) throw error;
    const isLive = side === 'school' && (isLate || date === today);
    const disputed = isLive ? await db.transaction((tx) => keepDoubts(tx, saving, error)) : [];
    return {
      locked: error.refused.map(({ studentId, name, stored }) => ({
        ...{ studentId, name, status: stored },
        disputed: disputed.includes(studentId) || undefined,
      })),
    };
  }
}

/** Sets one mark whether or not it is locked. `at` is for a correction that was made earlier. */
export async function correctMark(
  tx: Tx,
  marking: Marking,
  mark: PupilMark,
  reason: string,
  at = tx.now,
): Promise<void> {
  const { schoolId, date, side } = marking;
  const { classId, studentId } = mark;
  if (await overwriteMark(tx, marking, mark, reason, at))
    enqueue(tx, schoolId, 'compare', { classId, studentId, date, side });
}

/**
 * A leave note is stored as marks too, on the days that have none: the family's "absent" and, once
 * accepted, the school's planned leave. They are unlocked, so a mark made on the day replaces them.
 */
export async function addNoteMarks(
  tx: Tx,
  { id: leaveNoteId, schoolId, studentId }: LeaveNote,
  days: string[],
  by: { side: Side; markedBy: string; reason: string },
): Promise<void> {
  const enrolled = await tx.query(
    `select id as enrolment_id, class_id, date from unnest($2::date[]) as date
     join enrolment on student_id = $1 and ${enrolledOn('enrolment', 'date')}`,
    [studentId, days],
  );
  const status: Status = by.side === 'school' ? 'leave' : 'absent';
  const marks = enrolled.map((day) => ({ ...day, ...by, studentId, status, leaveNoteId }));
  const added = new Set((await insertMarks(tx, schoolId, marks)).map(({ date }) => date));
  for (const { classId, date } of enrolled)
    if (added.has(date)) enqueue(tx, schoolId, 'compare', { classId, date, studentId });
}

/**
 * For an import or the demo: any number of marks, of any days. Days that already have a mark keep
 * it. Nothing is compared, so the caller must leave out any mark that would raise an issue, and
 * must see to the recount. Gives how many were added.
 */
export async function addPastMarks(tx: Tx, schoolId: string, marks: NewMark[]): Promise<number> {
  return (await insertMarks(tx, schoolId, marks)).length;
}

/** Lets the mark's side mark that day again. */
export async function unlockMark(tx: Tx, mark: Mark, by: string, reason: string): Promise<void> {
  const { schoolId, studentId, date, side, status } = mark;
  const entry = { schoolId, studentId, date, side, status, reason, markedBy: by };
  await tx.em.insert(MarkHistory, { ...entry, action: 'unlocked', markedAt: tx.now });
  mark.locked = false;
  announce(tx, schoolId, { stale: [{ key: 'attendance', studentId }] });
}

/** For the demo's reset: the school's day is left with no mark, history or dispute. */
export async function forgetDayMarks(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.em.nativeDelete(MarkDispute, { schoolId, date });
  await tx.em.nativeDelete(MarkHistory, { schoolId, date });
  await tx.em.nativeDelete(Mark, { schoolId, date });
}

/** One pupil's mark follows a transfer that has just been made. A register's marks do not. */
async function findEnrolments(
  tx: Tx,
  { classId, studentId, date, marks }: Saving,
): Promise<NamedMark[] | { notEnrolled: string }> {
  const isRegister = !studentId;
  const enrolled = await tx.query(
    `select e.student_id, e.id as enrolment_id, e.class_id, student.name,
       ${isMissingOn('e.student_id', '$2')} as missing
     from enrolment e join student on student.id = e.student_id
     where e.student_id = any($1) and ${enrolledOn('e', '$2')}`,
    [marks.map((mark) => mark.studentId), date],
  );
  const byId = new Map(enrolled.map((pupil) => [pupil.studentId, pupil]));
  const found = [];
  for (const mark of marks) {
    const pupil = byId.get(mark.studentId);
    if (!pupil || (isRegister && pupil.classId !== classId)) return { notEnrolled: mark.studentId };
    // A register starts with everyone present, and may have been taken before the search began.
    const isUnchecked = isRegister && wasSeenAtSchool(mark.status) && !mark.endsSearch;
    found.push({ ...pupil, status: mark.status, mustNotReplace: pupil.missing && isUnchecked });
  }
  return found;
}

/** Counts the marks that changed. Another status on a locked mark refuses them all. */
async function storeMarks(tx: Tx, marking: Marking, marks: NamedMark[]): Promise<number> {
  const { schoolId, date, side, accountId: markedBy, takenAt } = marking;
  const fresh = marks.map((mark) => ({ ...mark, date, side, markedBy, takenAt }));
  const added = new Set((await insertMarks(tx, schoolId, fresh)).map((mark) => mark.studentId));
  const rest = marks.filter(({ studentId }) => !added.has(studentId));
  if (rest.length === 0) return added.size;

  const stored = await lockMarks(tx, marking, rest);
  const refused = rest.flatMap((mark) => {
    const old = stored.get(mark.studentId);
    const clashes = old && (old.locked || mark.mustNotReplace) && old.status !== mark.status;
    return clashes ? { ...mark, stored: old.status } : [];
  });
  if (refused.length > 0) throw new Clash(refused);

  let changed = added.size;
  for (const mark of rest) {
    const old = stored.get(mark.studentId);
    if (!old?.locked) changed += Number(await overwriteMark(tx, marking, mark, null, tx.now));
    // A second guardian's "present" is their own word, which the first one's note cannot take back.
    else if (side === 'parent' && old.markedBy !== markedBy)
      await recordWord(tx, marking, mark, 'marked');
  }
  return changed;
}

/**
 * A refused save has rolled back, but an "absent" that met a colleague's "present" must outlive it.
 * Someone who contradicts their own mark is only told to correct it, unless it is a register that
 * may have waited on a phone. Gives the pupils who are now in dispute.
 */
async function keepDoubts(tx: Tx, saving: Saving, { refused }: Clash): Promise<string[]> {
  const stored = await lockMarks(tx, saving, refused);
  const doubts = refused.filter(({ studentId, status }) => {
    const old = stored.get(studentId);
    if (!old || !disputes(status, old.status)) return false;
    return Boolean(saving.takenOnTheDay) || old.markedBy !== saving.accountId;
  });
  if (doubts.length === 0) return [];
  for (const mark of await raiseDisputes(tx, saving, doubts))
    await recordWord(tx, saving, mark, 'disputed');
  return readDisputed(tx, doubts, saving.date);
}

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
function insertMarks(tx: Tx, schoolId: string, marks: NewMark[]) {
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
async function overwriteMark(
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

/** Locks those pupils' marks until the transaction ends, and gives them by pupil. */
async function lockMarks(tx: Tx, { schoolId, date, side }: Marking, pupils: PupilMark[]) {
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
async function recordWord(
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
