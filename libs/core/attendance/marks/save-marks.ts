import { disputes } from '#domain/attendance/dispute';
import { type Side, type Status, wasSeenAtSchool } from '#domain/marks';
import type { Database } from '#platform/database';
import { type LeaveNote, Mark, MarkDispute, MarkHistory } from '#platform/entities/attendance';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { raiseDisputes, readDisputed } from './disputes.js';
import { tryFirstSave } from './first-save.js';
import { insertMarks, lockMarks, type NewMark, overwriteMark, recordWord } from './mark-rows.js';
import { isMissingOn } from './mark-sql.js';
import type { Marking, PupilMark } from './marking.js';
import { yieldingToTrips } from './on-duty.js';
import { tellOfPastAbsences } from './past-absences.js';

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
  isOfRegister?: boolean;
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

/** One mark, inside the caller's transaction. False if a locked mark says otherwise. */
export async function saveOneMark(
  tx: Tx,
  marking: Marking,
  mark: PupilMark & { name: string },
): Promise<boolean> {
  const { schoolId, date, side } = marking;
  const { classId, studentId } = mark;
  try {
    if ((await storeMarks(tx, marking, [{ ...mark, mustNotReplace: false }])) > 0)
      enqueue(tx, schoolId, 'compare', { classId, studentId, date, side });
    return true;
  } catch (error) {
    if (error instanceof Clash) return false;
    throw error;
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
    const mustNotReplace = pupil.missing && isUnchecked;
    found.push({ ...pupil, status: mark.status, mustNotReplace, isOfRegister: isRegister });
  }
  return found;
}

/** Counts the marks that changed. Another status on a locked mark refuses them all. */
async function storeMarks(tx: Tx, marking: Marking, marks: NamedMark[]): Promise<number> {
  const { schoolId, date, side, accountId: markedBy, takenAt } = marking;
  const fresh = marks.map((mark) => ({ ...mark, date, side, markedBy, takenAt }));
  const added = new Set((await insertMarks(tx, schoolId, fresh)).map((mark) => mark.studentId));
  const met = marks.filter(({ studentId }) => !added.has(studentId));
  if (met.length === 0) return added.size;

  const stored = await lockMarks(tx, marking, met);
  // A register that was kept offline does not know who has left on a trip.
  const onDuty = met.filter(
    ({ studentId, isOfRegister }) =>
      isOfRegister && stored.get(studentId)?.status === 'on-duty' && stored.get(studentId)?.locked,
  );
  const yielding = await yieldingToTrips(tx, marking, onDuty);
  const rest = met.filter(({ studentId }) => !yielding.includes(studentId));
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
