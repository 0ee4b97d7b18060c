export const USER_TYPES = ['parent', 'school', 'admin'] as const;
export type UserType = (typeof USER_TYPES)[number];

export const STAFF_ROLES = ['head', 'office', 'teacher', 'guard', 'attendant'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** A guard and a bus attendant have no class, and read no marks, addresses or notes. */
export function keepsRecords(role: StaffRole | null | undefined): boolean {
  return role === 'head' || role === 'office' || role === 'teacher';
}

export function isGuardOrAttendant(role: StaffRole | null | undefined): boolean {
  return role === 'guard' || role === 'attendant';
}
