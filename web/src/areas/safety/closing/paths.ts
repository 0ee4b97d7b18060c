import { withQuery } from '#domain/messages/subject-path';

export const CLOSING_PATH = '/school-dashboard/closing';

export function closingPath(
  { date, shiftId }: { date: string; shiftId: string },
  page = '',
): string {
  return withQuery(`${CLOSING_PATH}${page}`, { date, shift: shiftId });
}
