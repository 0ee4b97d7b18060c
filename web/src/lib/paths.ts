import type { UserType } from '#domain/roles';
import type { User } from './session';

export const REGISTER_PATH = '/school-dashboard/attendance';
export const GATE_PATH = '/school-dashboard/gate';
export const BUS_PATH = '/school-dashboard/bus';
export const FLEET_PATH = '/school-dashboard/buses';
export const CARDS_PATH = '/school-dashboard/cards';
export const PASSES_PATH = '/parent-dashboard/passes';
export const FAMILY_NOTICES_PATH = '/parent-dashboard/notices';
export const MUSTER_PATH = '/school-dashboard/muster';
export const ROLL_PATH = '/school-dashboard/roll';
export const TRIPS_PATH = '/school-dashboard/trips';
export const LEAVE_NOTES_PATH = '/school-dashboard/leave-notes';
export const ALERT_SETTINGS_PATH = '/account/alerts';
export const ROLES_PATH = '/account/roles';
export const OWN_DATA_PATH = '/account/privacy';

export function homeOf(userType: UserType): string {
  return userType === 'admin' ? '/admin' : `/${userType}-dashboard/overview`;
}

/** Where a sign-in leads. A teacher has come to take the register. */
export function landingOf({ userType, role }: Pick<User, 'userType' | 'role'>): string {
  if (role === 'guard') return GATE_PATH;
  if (role === 'attendant') return BUS_PATH;
  return role === 'teacher' ? REGISTER_PATH : homeOf(userType);
}

export function changeEmailPathOf(userType: UserType): string {
  return userType === 'parent' ? '/parent-dashboard/change-email' : '/account/change-email';
}

export function issuesPathOf(userType: UserType): string {
  return userType === 'parent' ? '/parent-dashboard/issues' : '/school-dashboard/monitoring';
}

export function registerPath(classId: string, date?: string): string {
  return `${REGISTER_PATH}?class=${classId}${date ? `&date=${date}` : ''}`;
}

export function rollPath(classId: string, rollCallId: string): string {
  return `/school-dashboard/roll?class=${classId}&rollCall=${rollCallId}`;
}

export function busPath(busId: string): string {
  return `${BUS_PATH}?bus=${busId}`;
}

export function pupilDayPath(studentId: string, date?: string): string {
  return `/attendance/${studentId}${date ? `?date=${date}` : ''}`;
}

export function reportMissingPath(studentId?: string): string {
  return `/school-dashboard/report-missing${studentId ? `?pupil=${studentId}` : ''}`;
}

/** One issue's card or, with no id, those of the children who are missing. A guard may open both. */
export function searchPath(issueId?: string | null): string {
  return `/school-dashboard/issues${issueId ? `/${issueId}` : ''}`;
}

export function joinPath(token: string): string {
  return `/join?token=${encodeURIComponent(token)}`;
}
