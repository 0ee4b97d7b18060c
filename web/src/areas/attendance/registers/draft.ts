import type { RegisterRow } from '#contracts/attendance/marks';
import { isAwayByNote } from '#domain/attendance/away-by-note';
import { type Status, wasSeenAtSchool } from '#domain/marks';
import type { Taps } from '../offline/taps';

export interface Line {
  row: RegisterRow;
  status: Status;
  /** Whether saving the register would send this mark. */
  unsaved: boolean;
}

/** Granting leave is still the teacher's decision. */
function presumed(row: RegisterRow): Status {
  if (!isAwayByNote(row)) return 'present';
  return row.leaveNote?.accepted ? 'leave' : 'absent';
}

/** A tap stays unsaved even if a colleague has since locked another mark: it may be the true one. */
export function lineOf(row: RegisterRow, draft: Taps<Status>, waiting: Taps<Status>): Line {
  const id = row.studentId;
  const status = draft[id] ?? waiting[id] ?? row.schoolStatus ?? presumed(row);
  return { row, status, unsaved: !row.locked || status !== row.schoolStatus };
}

/** A locked mark is refused, and its correction asks for itself. */
export function endsSearch({ row, status }: Line): boolean {
  return row.missing && !row.locked && wasSeenAtSchool(status);
}
