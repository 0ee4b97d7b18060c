import type { Status } from '../marks.js';

/** The mark to offer in place of the school's, once a search has found the child at school or gone home. */
export function markAfterSearch(
  mark: Status | null,
  answeredAs: 'seen' | 'released' | null,
): Status | null {
  if (answeredAs === 'seen' && (mark === 'absent' || mark === 'leave')) return 'late';
  if (answeredAs === 'released' && (mark === 'present' || mark === 'late')) return 'half-day';
  return null;
}
