export const USER_TYPES = ['parent', 'school', 'admin'] as const;
export type UserType = (typeof USER_TYPES)[number];

export const STAFF_ROLES = ['head', 'office', 'teacher', 'guard'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];
