import type { Parsed, Reply } from '#contracts/routes';
import { dayIn } from '#domain/days';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { Mark } from '#platform/entities/attendance';
import { Student } from '#platform/entities/roster';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { unlockMark } from '#core/attendance/marks/save-marks';
import type { Caller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { audit } from './audit.js';

type Marks = Reply<'GET /admin/students/:id/marks/:date'>;

/** It is a child's whereabouts, so even looking goes into the audit log. */
export async function lookAtMarks(
  tx: Tx,
  admin: Caller,
  studentId: string,
  date: string,
): Promise<Marks> {
  await audit(tx, admin, 'Looked at marks', await describeDay(tx, studentId, date), studentId);
  return readMarks(tx, studentId, date);
}

export async function unlockForAdmin(
  tx: Tx,
  admin: Caller,
  studentId: string,
  date: string,
  { side, reason }: Parsed<'POST /admin/students/:id/marks/:date/unlock', 'body'>,
): Promise<Marks> {
  const subject = await describeDay(tx, studentId, date);
  const mark = await tx.em.findOne(Mark, { studentId, date, side });
  if (!mark) throw notFound('Mark');
  const refusal = await refuseUnlock(tx, mark);
  if (refusal) throw refusal;
  if (mark.locked) {
    await unlockMark(tx, mark, admin.accountId, reason);
    await audit(tx, admin, `Unlocked the ${side}'s mark (${reason})`, subject, studentId);
  }
  return readMarks(tx, studentId, date);
}

/** Unlocking is of no use where its side would be refused all the same. */
async function refuseUnlock(
  tx: Tx,
  { schoolId, side, date }: { schoolId: string; side: Side; date: string },
): Promise<Problem | null> {
  const { timeZone } = await tx.em.findOneOrFail(School, schoolId);
  if (side === 'school' || date >= dayIn(tx.now, timeZone)) return null;
  return new Problem(
    'today-only',
    t("Parents can mark only today, so a parent's past mark cannot be unlocked"),
  );
}

async function readMarks(tx: Tx, studentId: string, date: string): Promise<Marks> {
  const items = [];
  for (const mark of await tx.em.find(Mark, { studentId, date }, { orderBy: { side: 'desc' } })) {
    const { side, status, locked } = mark;
    items.push({ side, status, locked, canUnlock: locked && !(await refuseUnlock(tx, mark)) });
  }
  return { items };
}

async function describeDay({ em }: Tx, studentId: string, date: string): Promise<string> {
  const student = await em.findOne(Student, studentId);
  if (!student) throw notFound('Student');
  return `${student.name}, ${(await em.findOneOrFail(School, student.schoolId)).name}, ${date}`;
}
