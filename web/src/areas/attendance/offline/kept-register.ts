import type { Register, RegisterRow } from '#contracts/attendance/marks';
import { isWithin, isWorkingDay, type Week } from '#domain/school/calendar';
import type { Kept } from './device';

function unmarked(row: RegisterRow, date: string): RegisterRow {
  const notes = [row.leaveNote, ...(row.comingNotes ?? [])];
  const leaveNote = notes.find((note) => note && isWithin(date, note)) ?? null;
  return {
    ...row,
    leaveNote,
    parentStatus: leaveNote && 'absent',
    schoolStatus: null,
    mismatch: false,
    missing: false,
    checking: false,
    locked: false,
    approach: undefined,
    trip: undefined,
  };
}

/** A kept list serves its own day as it was, and later days unmarked. Of earlier ones it knows nothing. */
export function registerOn(kept: Kept<'register'>, date: string, week: Week): Register | undefined {
  if (date <= kept.date) return date === kept.date ? kept.value : undefined;
  return {
    items: kept.value.items.map((row) => unmarked(row, date)),
    closure: null,
    workingDay: isWorkingDay(kept.value.week ?? week, date),
    canCorrect: false,
  };
}
