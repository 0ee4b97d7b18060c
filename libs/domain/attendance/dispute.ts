import { type Status, wasSeenAtSchool } from '../marks.js';

/** Stored in English as the mark's reason, and translated when it is read. */
export const UNANSWERED = 'Staff disagreed, and nobody confirmed that the child was at school';

/** Whether a refused mark doubts that the child is at school, which must not be dropped. */
export function disputes(refused: Status, saved: Status): boolean {
  return (refused === 'absent' || refused === 'leave') && wasSeenAtSchool(saved);
}
