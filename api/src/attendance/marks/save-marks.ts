import { MESSAGES } from '#contracts/specified-texts';
import { disputes } from '#domain/attendance/dispute';
import type { Database } from '#platform/database';
import type { Tx } from '#platform/sql';
import { type Doubter, raiseDisputes } from '#core/attendance/marks/disputes';
import {
  addMarks,
  holdMarks,
  type Marking,
  overwriteMark,
  type PupilMark,
  recordWord,
} from '#core/attendance/marks/write-marks';
import { Problem } from '../../http/problem.js';

export interface MarkToSave extends PupilMark {
  /** It is refused where it meets another value, even on a mark that is unlocked. */
  mustNotReplace?: boolean;
}

/** The refusal of a save, with the marks that met another value on a locked mark. */
export class Locked extends Problem {
  constructor(
    readonly refused: PupilMark[],
    pupils: NonNullable<Problem['body']['pupils']>,
  ) {
    super('locked', MESSAGES.locked, { pupils });
  }
}

/** Saves and locks marks, and counts those that changed. Another value on a locked mark refuses all. */
export async function saveMarks(tx: Tx, marking: Marking, marks: MarkToSave[]): Promise<number> {
  const added = await addMarks(tx, marking, marks, null);
  const rest = marks.filter(({ studentId }) => !added.has(studentId));
  if (rest.length === 0) return added.size;

  const stored = await holdMarks(tx, marking, rest);
  const clashes = rest.flatMap((mark) => {
    const { studentId, name } = mark;
    const held = stored.get(studentId);
    return held && (held.locked || mark.mustNotReplace) && held.status !== mark.status
      ? { mark, pupil: { studentId, name, status: held.status } }
      : [];
  });
  if (clashes.length > 0) {
    throw new Locked(
      clashes.map(({ mark }) => mark),
      clashes.map(({ pupil }) => pupil),
    );
  }

  let changed = added.size;
  for (const mark of rest) {
    const held = stored.get(mark.studentId);
    if (!held?.locked) changed += Number(await overwriteMark(tx, marking, mark, null));
    // A second guardian's "present" is their own word, which the first one's note cannot take back.
    else if (marking.side === 'parent' && held.markedBy !== marking.accountId)
      await recordWord(tx, marking, mark, 'marked');
  }
  return changed;
}

/**
 * A refused save has rolled back, but an "absent" that met a colleague's "present" must outlive it.
 * Raises those disputes, and flags their pupils in the refusal. Someone who contradicts their own
 * mark is only told to correct it, unless it is a register that may have waited on a phone.
 */
export async function keepDoubts(
  db: Database,
  locked: Locked,
  doubter: Doubter,
  mayHaveWaited = false,
): Promise<void> {
  const open = await db.transaction(async (tx) => {
    const stored = await holdMarks(tx, doubter, locked.refused);
    const doubts = locked.refused.filter(({ studentId, status }) => {
      const held = stored.get(studentId);
      if (!held || !disputes(status, held.status)) return false;
      return mayHaveWaited || held.markedBy !== doubter.accountId;
    });
    if (doubts.length === 0) return [];
    await raiseDisputes(tx, doubter, doubts);
    return tx.query(
      'select student_id from mark_dispute where student_id = any($1) and date = $2 and settled_at is null',
      [doubts.map(({ studentId }) => studentId), doubter.date],
    );
  });
  for (const pupil of locked.body.pupils ?? []) {
    if (open.some(({ studentId }) => studentId === pupil.studentId)) pupil.disputed = true;
  }
}
