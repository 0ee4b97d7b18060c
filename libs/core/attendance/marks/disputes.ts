import { DISPUTE_MINUTES } from '#domain/marks';
import { dayIn } from '#domain/days';
import { School } from '#platform/entities/schools';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { staffFor } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { takeBackArrival } from '../../messages/delivery/take-back-arrival.js';
import type { Marking, PupilMark } from './marking.js';

/**
 * Asks the office to look, and gives the marks whose dispute is new. Each person disputes a pupil's
 * day once, however often a phone sends the register. The caller holds those marks' locks.
 */
export async function raiseDisputes(
  tx: Tx,
  doubter: Marking & { markerName: string; classId: string },
  marks: (PupilMark & { name: string })[],
): Promise<PupilMark[]> {
  const { schoolId, classId, date, accountId } = doubter;
  const school = await tx.em.findOneOrFail(School, schoolId);
  // Nobody can look for a child yesterday, so an earlier day waits for the office's correction.
  const isToday = date === dayIn(tx.now, school.timeZone);
  const dueAt = isToday ? new Date(tx.now.getTime() + DISPUTE_MINUTES * 60_000) : null;

  const raised: typeof marks = [];
  for (const mark of marks) {
    const { studentId, status } = mark;
    const fresh = await tx.query(
      `insert into mark_dispute (school_id, student_id, date, raised_by, status, raised_at, due_at)
       select $1::uuid, $2::uuid, $3::date, $4::uuid, $5::text, $6::timestamptz, $7::timestamptz
       -- A phone that got no reply sends its marks again, perhaps after they have been corrected.
       where not exists (
         select from mark_history
         where (student_id, date, side, action, marked_by, status) = ($2, $3, 'school', 'marked', $4, $5)
           and reason is null)
       on conflict do nothing returning student_id`,
      [schoolId, studentId, date, accountId, status, tx.now, dueAt],
    );
    if (fresh.length === 0) continue;
    raised.push(mark);
    if (dueAt) {
      enqueue(tx, schoolId, 'dispute-deadline', { schoolId, studentId, date }, dueAt);
      await takeBackArrival(tx, school, mark, date);
    }
    announce(tx, schoolId, {
      stale: (['attendance', 'issues'] as const).map((key) => ({ key, classId, studentId })),
    });
  }
  if (raised.length === 0) return [];

  const studentIds = raised.map(({ studentId }) => studentId);
  await sendNotice(
    tx,
    { schoolId, approved: true, about: () => studentIds },
    await staffFor(tx, ['office'], { schoolId, classId, date, studentIds }),
    () => ({
      type: 'marks-disputed',
      school: school.name,
      date,
      by: doubter.markerName,
      pupils: raised.map(({ name }) => name),
      isToday,
    }),
  );
  return raised;
}

/** Those of the pupils whose day is in dispute. */
export async function readDisputed(tx: Tx, pupils: PupilMark[], date: string): Promise<string[]> {
  const open = await tx.query(
    'select student_id from mark_dispute where student_id = any($1) and date = $2 and settled_at is null',
    [pupils.map(({ studentId }) => studentId), date],
  );
  return open.map(({ studentId }) => studentId);
}

/** Whoever sets the school's mark on purpose has answered its disputes. Says if there were any. */
export async function settleDisputes(
  tx: Tx,
  { schoolId, date }: Marking,
  studentId: string,
): Promise<boolean> {
  const [settled] = await tx.query(
    `update mark_dispute d set settled_at = $3
     from mark m join enrolment e on e.id = m.enrolment_id
     where (d.student_id, d.date) = ($1, $2) and d.settled_at is null
       and (m.student_id, m.date, m.side) = ($1, $2, 'school')
     returning e.class_id`,
    [studentId, date, tx.now],
  );
  if (settled) announce(tx, schoolId, { stale: [{ key: 'issues', ...settled, studentId }] });
  return Boolean(settled);
}
