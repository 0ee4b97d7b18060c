import type { IssueKind } from '../issue-kinds.js';
import type { Marks, ParentStatus, Status } from '../marks.js';

type Column = Exclude<Status, 'late' | 'on-duty'>;

/** Rows are the parent's mark and columns the school's. A cell left out is no issue. */
const TABLE: Record<ParentStatus | 'not-marked', Partial<Record<Column, IssueKind>>> = {
  present: { 'half-day': 'mismatch', absent: 'missing', leave: 'missing', holiday: 'mismatch' },
  'half-day': { present: 'mismatch', absent: 'missing', leave: 'missing', holiday: 'mismatch' },
  absent: { present: 'mismatch', 'half-day': 'mismatch' },
  holiday: { present: 'mismatch', 'half-day': 'mismatch', absent: 'mismatch', leave: 'mismatch' },
  'not-marked': { 'half-day': 'unexplained', absent: 'unexplained' },
};

export function compareMarks({ parent, school }: Marks): IssueKind | null {
  if (school === null) return null;
  const column = school === 'late' || school === 'on-duty' ? 'present' : school;
  return TABLE[parent ?? 'not-marked'][column] ?? null;
}

/** Both sides have marked, and they disagree. */
export function marksDisagree(marks: Marks): boolean {
  return marks.parent !== null && compareMarks(marks) !== null;
}
