import { type Status, wasSeenAtSchool } from '../marks.js';

/** Whether a refused mark doubts that the child is at school, which must not be dropped. */
export function disputes(refused: Status, saved: Status): boolean {
  return (refused === 'absent' || refused === 'leave') && wasSeenAtSchool(saved);
}
