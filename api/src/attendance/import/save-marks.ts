import { t } from '#domain/language';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { queryInBatches } from '../../files/batches.js';
import { unreadable } from '../../files/notes.js';
import type { NewMark } from './plan-marks.js';

/** Takes no class lock, since today's comparisons would wait for it. */
export async function saveMarks(tx: Tx, caller: StaffCaller, marks: NewMark[]): Promise<void> {
  const { schoolId, accountId } = caller;
  const at = tx.now.toISOString();
  const saved = await queryInBatches(
    tx,
    schoolId,
    // In pupil order, as a register is written, so that the two cannot deadlock.
    marks.toSorted((a, b) => Number(a.studentId > b.studentId) - Number(a.studentId < b.studentId)),
    (mark) => ({ ...mark, by: accountId, at }),
    `insert into mark
       (school_id, side, locked, student_id, enrolment_id, date, status, marked_by, marked_at)
     select $1, 'school', true, r.* from jsonb_to_recordset($2)
       as r("studentId" uuid, "enrolmentId" uuid, date date, status text, by uuid, at timestamptz)
     on conflict do nothing returning 1`,
  );
  if (saved.length < marks.length) {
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
