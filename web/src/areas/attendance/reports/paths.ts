export const REPORTS_PATH = '/school-dashboard/reports';
export const EARLY_WARNING_PATH = `${REPORTS_PATH}/early-warning`;

export function letterPath(studentId: string, warningId: string): string {
  return `${REPORTS_PATH}/warnings/${studentId}/${warningId}`;
}
