import type { UserType } from '#contracts/accounts';

export function homeOf(userType: UserType): string {
  return userType === 'admin' ? '/admin' : `/${userType}-dashboard/overview`;
}

export function issuesPathOf(userType: UserType): string {
  return userType === 'parent' ? '/parent-dashboard/issues' : '/school-dashboard/monitoring';
}

export function registerPath(classId: string, date?: string): string {
  return `/school-dashboard/attendance?class=${classId}${date ? `&date=${date}` : ''}`;
}

export function pupilDayPath(studentId: string, date?: string): string {
  return `/attendance/${studentId}${date ? `?date=${date}` : ''}`;
}
