export const MARKS_PATH = '/school-dashboard/marks';

export function examPath(id: string): string {
  return `${MARKS_PATH}/exams/${id}`;
}
