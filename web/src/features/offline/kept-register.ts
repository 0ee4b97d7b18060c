import type { Register, RegisterRow } from '#contracts/attendance';
import { isWorkingDay, type Week } from '#domain/calendar';
import type { Kept } from './device';

function unmarked(row: RegisterRow, date: string): RegisterRow {
  const leaveNote = row.leaveNote && date <= row.leaveNote.to ? row.leaveNote : null;
  return {
    ...row,
    leaveNote,
    parentStatus: leaveNote && 'absent',
    schoolStatus: null,
    mismatch: false,
    missing: false,
    locked: false,
  };
}

/** A kept list serves its own day as it was, and later days unmarked. Of earlier ones it knows nothing. */
export function registerOn(kept: Kept<'register'>, date: string, week: Week): Register | undefined {
  if (date <= kept.date) return date === kept.date ? kept.value : undefined;
  return {
    items: kept.value.items.map((row) => unmarked(row, date)),
    closure: null,
    workingDay: isWorkingDay(week, date),
    canCorrect: false,
  };
}
