import { DISPUTE_MINUTES, UNANSWERED } from '#domain/attendance/dispute';
import { dayIn } from '#domain/days';
import { School } from '#platform/entities/schools';
import type { Payload } from '#platform/outbox/jobs';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { staffFor } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { takeBackArrival } from '../../messages/delivery/take-back-arrival.js';
import {
  holdMarks,
  type Marking,
  overwriteMark,
  type PupilMark,
  recordWord,
} from './write-marks.js';

export interface Doubter extends Marking {
  accountId: string;
  name: string;
  classId: string;
}

/**
 * Keeps the doubter's marks in the history, and asks the office to look. Each person disputes a
 * pupil's day once, however often a phone sends the register. The caller holds those marks' locks.
 */
export async function raiseDisputes(tx: Tx, doubter: Doubter, marks: PupilMark[]): Promise<void> {
  const { schoolId, classId, date, accountId } = doubter;
  const school = await tx.em.findOneOrFail(School, schoolId);
  // Nobody can look for a child yesterday, so an earlier day waits for the office's correction.
  const isToday = date === dayIn(tx.now, school.timeZone);
  const dueAt = isToday ? new Date(tx.now.getTime() + DISPUTE_MINUTES * 60_000) : null;

  const raised: PupilMark[] = [];
  for (const mark of marks) {
    const { studentId, status } = mark;
    const fresh = await tx.query(
      `insert into mark_dispute (school_id, student_id, date, raised_by, status, raised_at, due_at)
       select $1::uuid, $2::uuid, $3::date, $4::uuid, $5::text, $6::timestamptz, $7::timestamptz
       -- Her own mark, saved and since corrected, comes again when the reply to it was lost.
       where not exists (
         select from mark_history
         where (student_id, date, side, action, marked_by, status) = ($2, $3, 'school', 'marked', $4, $5)
           and reason is null)
       on conflict do nothing returning student_id`,
      [schoolId, studentId, date, accountId, status, tx.now, dueAt],
    );
    if (fresh.length === 0) continue;
    raised.push(mark);
    await recordWord(tx, doubter, mark, 'disputed');
    if (dueAt) {
      enqueue(tx, schoolId, 'dispute-deadline', { schoolId, studentId, date }, dueAt);
      await takeBackArrival(tx, school, mark, date);
    }
    announce(tx, schoolId, {
      stale: (['attendance', 'issues'] as const).map((key) => ({ key, classId, studentId })),
    });
  }
  if (raised.length === 0) return;

  await sendNotice(
    tx,
    { schoolId, approved: true, about: () => raised.map(({ studentId }) => studentId) },
    await staffFor(tx, ['office'], { schoolId, classId, date }),
    () => ({
      type: 'marks-disputed',
      school: school.name,
      date,
      by: doubter.name,
      pupils: raised.map(({ name }) => name),
      isToday,
    }),
  );
}

/** Nobody has looked, so the doubter's mark becomes the school's, and is compared like any other. */
export async function applyOverdueDispute(
  tx: Tx,
  { schoolId, studentId, date }: Payload<'dispute-deadline'>,
): Promise<void> {
  const day = { schoolId, date, side: 'school' } as const;
  await holdMarks(tx, day, [{ studentId }]);
  const [overdue] = await tx.query(
    `select d.student_id, d.status, d.raised_by, m.enrolment_id, e.class_id, student.name
     from mark_dispute d
     join mark m on (m.student_id, m.date, m.side) = (d.student_id, d.date, 'school')
     join enrolment e on e.id = m.enrolment_id
     join student on student.id = d.student_id
     where (d.student_id, d.date) = ($1, $2) and d.settled_at is null and d.due_at <= $3
     order by d.status limit 1`,
    [studentId, date, tx.now],
  );
  if (!overdue) return;
  await overwriteMark(tx, { ...day, accountId: overdue.raisedBy }, overdue, UNANSWERED);
  enqueue(tx, schoolId, 'compare', { classId: overdue.classId, date, studentId });
}
