import { useState } from 'react';
import type { RegisterRow } from '#contracts/attendance/marks';
import { type Status, wasSeenAtSchool } from '#domain/marks';
import { readTaps, writeTaps } from '../offline/taps';

/** The teacher's unsaved taps, by pupil. They are kept apart from the rows, which refetch. */
type Draft = Partial<Record<string, Status>>;

export interface Line {
  row: RegisterRow;
  status: Status;
  /** Whether saving the register would send this mark. */
  unsaved: boolean;
}

/** Outlives the screen and a reload. `key` must not change while the caller is mounted. */
export function useDraft(key: string): [Draft, (draft: Draft) => void] {
  const [draft, setDraft] = useState(() => readTaps(key));
  function keep(next: Draft): void {
    writeTaps(key, next);
    setDraft(next);
  }
  return [draft, keep];
}

/** A leave note has the pupil away, unless another guardian says that the child is coming. */
export function isAwayByNote({ leaveNote, parentStatus }: RegisterRow): boolean {
  return leaveNote !== null && parentStatus !== 'present' && parentStatus !== 'half-day';
}

/** Granting leave is still the teacher's decision. */
function presumed(row: RegisterRow): Status {
  if (!isAwayByNote(row)) return 'present';
  return row.leaveNote?.accepted ? 'leave' : 'absent';
}

/** A tap stays unsaved even if a colleague has since locked another mark: it may be the true one. */
export function lineOf(row: RegisterRow, draft: Draft, waiting: Draft): Line {
  const id = row.studentId;
  const status = draft[id] ?? waiting[id] ?? row.schoolStatus ?? presumed(row);
  return { row, status, unsaved: !row.locked || status !== row.schoolStatus };
}

/** A locked mark is refused, and its correction asks for itself. */
export function endsSearch({ row, status }: Line): boolean {
  return row.missing && !row.locked && wasSeenAtSchool(status);
}
