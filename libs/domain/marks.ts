export const PARENT_STATUSES = ['present', 'absent', 'half-day', 'holiday'] as const;
export const STATUSES = [...PARENT_STATUSES, 'late', 'leave', 'on-duty'] as const;

export type ParentStatus = (typeof PARENT_STATUSES)[number];
export type Status = (typeof STATUSES)[number];
export type Side = 'parent' | 'school';
export type StatusCounts = Partial<Record<Status, number>>;

/** A pupil's two marks for one day; null is "not marked". */
export interface Marks {
  parent: ParentStatus | null;
  school: Status | null;
}

const CODES = new Map<string, Status>([
  ['p', 'present'],
  ['a', 'absent'],
  ['hd', 'half-day'],
  ['h', 'holiday'],
  ...STATUSES.map((status) => [status, status] as const),
]);

/** Reads a status or one of the register codes P, A, HD and H, in any letter case. */
export function parseStatus(text: string): Status | undefined {
  return CODES.get(text.trim().toLowerCase());
}

export function isParentStatus(status: Status): status is ParentStatus {
  return PARENT_STATUSES.some((allowed) => allowed === status);
}

/** Whether the school's mark says that staff have seen the child. */
export function wasSeenAtSchool(status: Status | null): boolean {
  return status === 'present' || status === 'late' || status === 'on-duty' || status === 'half-day';
}

/** A stored mark on the parent's side, which the database keeps to the parent's four statuses. */
export function asParentStatus(status: Status | null): ParentStatus | null {
  return status && isParentStatus(status) ? status : null;
}

/** When staff disagree about a mark: how long the office has to look, before the doubter's mark becomes the school's. */
export const DISPUTE_MINUTES = 10;
