import { t } from '#domain/language';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { addPastMarks } from '#core/attendance/marks/save-marks';
import type { StaffCaller } from '../../http/caller.js';
import { unreadable } from '../../files/notes.js';
import type { NewMark } from './plan-marks.js';

/** Takes no class lock, since today's comparisons would wait for it. */
export async function saveMarks(tx: Tx, caller: StaffCaller, marks: NewMark[]): Promise<void> {
  const { schoolId, accountId: markedBy } = caller;
  const rows = marks.map((mark) => ({ ...mark, side: 'school' as const, markedBy }));
  if ((await addPastMarks(tx, schoolId, rows)) < marks.length) {
    throw unreadable(
      t('Nothing was saved, since one of these days was marked meanwhile. Please try again.'),
    );
  }

  // A recount holds its class's lock, which alerts need too, so each gets only a month.
  const months = Map.groupBy(marks, ({ classId, date }) => `${classId} ${date.slice(0, 7)}`);
  for (const month of months.values()) {
    const [first] = month;
    if (first) enqueue(tx, schoolId, 'recount', { classId: first.classId, ...spanOf(month) });
  }
  announce(tx, schoolId, { stale: [{ key: 'attendance' }] });
}

/** Of one mark or more. */
export function spanOf(marks: { date: string }[]): { from: string; to: string } {
  const dates = marks.map(({ date }) => date);
  return {
    from: dates.reduce((a, b) => (b < a ? b : a)),
    to: dates.reduce((a, b) => (b > a ? b : a)),
  };
}
