import type { ParentStatus } from '../marks.js';

/** A leave note has the pupil away, unless another guardian says that the child is coming. */
export function isAwayByNote(day: {
  leaveNote: object | null;
  parentStatus: ParentStatus | null;
}): boolean {
  return (
    day.leaveNote !== null && day.parentStatus !== 'present' && day.parentStatus !== 'half-day'
  );
}
