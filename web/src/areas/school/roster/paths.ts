export const ROSTER_PATH = '/school-dashboard/roster';

export function pupilPath(studentId: string): string {
  return `${ROSTER_PATH}/${studentId}`;
}
