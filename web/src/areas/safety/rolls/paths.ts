import { ROLL_PATH } from '../../../lib/paths';

export function rollPath({ classId, rollCallId }: { classId: string; rollCallId: string }): string {
  return `${ROLL_PATH}?class=${classId}&rollCall=${rollCallId}`;
}
