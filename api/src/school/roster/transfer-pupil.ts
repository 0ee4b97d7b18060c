import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { addDays, formatDay } from '#domain/days';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { dayInFull, doubtFirstDay } from '#domain/school/enrolment-days';
import { Enrolment } from '#platform/entities/roster';
import { SchoolClass } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { readWaitingPromotion } from '#core/school/promotion/promotion.queries';
import type { Moves } from '#core/school/roster/moves';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../access/find-class.js';
import { enrolmentOn } from '../access/find-pupil.js';
import { fieldProblem } from '../../http/problem.js';
import { lockPupil } from './lock-pupil.js';
import { Questions } from './questions.js';
import { yieldRollNumber } from './roll-numbers.js';

/** Splits the enrolment that holds `from`, or starts a new one after the last. Later ones are kept. */
export async function transferPupil(
  tx: Tx,
  caller: StaffCaller,
  studentId: string,
  { classId, from, confirmed }: Parsed<'POST /students/:id/transfer', 'body'>,
): Promise<Moves> {
  const { em } = tx;
  const { enrolments, current, school, today } = await lockPupil(tx, caller, studentId, [classId]);
  const { schoolId } = await findClass(tx, caller, classId);
  const last = enrolments.at(-1) ?? current;
  const holding = enrolmentOn(enrolments, from);
  if (!holding && from < last.firstDay) {
    throw fieldProblem(
      'not-enrolled',
      'from',
      t('must be a day when the pupil was enrolled, or after {{firstDay}}', {
        firstDay: formatDay(last.firstDay),
      }),
    );
  }
  const old = holding ?? last;
  const before = enrolments.find(({ lastDay }) => lastDay === addDays(from, -1));
  const goesBack = before?.classId === classId && (!holding || holding.classId !== classId);

  const questions = new Questions(confirmed);
  const repeats = !goesBack && (await askOfPromotion(tx, old, classId, from, questions));
  if (!goesBack) questions.weigh('from', doubtFirstDay(from, { ...school, today }));
  questions.throwIfOpen();

  const left = { enrolmentId: old.id, classId: old.classId };
  const movesTo = (enrolmentId: string): Moves => ({
    schoolId,
    today,
    moves: [{ studentId, day: from, from: left, to: { enrolmentId, classId } }],
  });

  if (goesBack) {
    // Into the class of the day before: a transfer or a withdrawal is taken back.
    const finish = async (): Promise<void> => {
      if (holding) await em.nativeDelete(Enrolment, holding.id);
      before.lastDay = holding?.lastDay ?? null;
      await yieldRollNumber(tx, before, today);
    };
    return { ...movesTo(before.id), finish };
  }
  if (holding?.classId === classId && !repeats) {
    if (old === last) old.lastDay = null;
    return movesTo(old.id);
  }
  if (old.firstDay === from) {
    old.formerRollNos = { ...old.formerRollNos, [old.classId]: old.rollNo ?? null };
    old.classId = classId;
    old.rollNo = old.formerRollNos[classId] ?? null;
    await yieldRollNumber(tx, old, today);
    return movesTo(old.id);
  }
  const lastDay = holding?.lastDay;
  if (holding) holding.lastDay = addDays(from, -1);
  await em.flush();
  const id = randomUUID();
  await em.insert(Enrolment, { id, schoolId, studentId, classId, firstDay: from, lastDay });
  return movesTo(id);
}

/** A move on or after the day of a waiting promotion overrides it. True if it repeats the grade. */
async function askOfPromotion(
  tx: Tx,
  old: Enrolment,
  classId: string,
  from: string,
  questions: Questions,
): Promise<boolean> {
  const waiting = await readWaitingPromotion(tx, old.schoolId);
  if (!waiting || from < waiting.day || old.firstDay >= waiting.day) return false;
  const target = await tx.em.findOneOrFail(SchoolClass, classId);
  const { grade } = await tx.em.findOneOrFail(SchoolClass, old.classId);
  const planned = waiting.nextClass(old.studentId, old.classId);
  if (target.grade !== grade || planned?.grade === grade) return false;
  questions.ask(
    'from',
    t('The new year starts on {{day}}, so a move to {{className}} then repeats the grade.', {
      day: dayInFull(waiting.day),
      className: className(target),
    }),
  );
  return true;
}
