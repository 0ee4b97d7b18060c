import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import type { Database } from '#platform/database';
import { Mark } from '#platform/entities/attendance';
import { enqueue } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { type Marking, overwriteMark, type PupilMark } from '#core/attendance/marks/write-marks';
import { takeBackAssurance } from '#core/safety/issues/contradiction';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { enrolmentOn, findPupil, type Pupil } from '../../school/access/find-pupil.js';
import { fieldProblem } from '../../http/problem.js';
import { refuseCorrection, refuseMark } from './marks.policy.js';
import { tryFirstSave } from './first-save.js';
import { keepDoubts, Locked, saveMarks } from './save-marks.js';

interface MarkInput {
  status: Status;
  /** With a reason it is a correction, and passes the lock. */
  reason?: string;
}

interface Plan {
  marking: Marking;
  mark: PupilMark;
  change: { classId: string; studentId: string };
}

/** Saves the caller's side's mark for one pupil, as a request of its own. */
export async function saveOneMark(
  db: Database,
  caller: Caller,
  pupil: Pupil,
  date: string,
  input: MarkInput,
): Promise<void> {
  const plan = await planMark(db, caller, pupil, date, input);
  const { marking, change, mark } = plan;
  if (!input.reason && (await tryFirstSave(db, marking, change, [mark], pupil.today))) return;
  try {
    await db.transaction((tx) => writeMark(tx, plan, input));
  } catch (error) {
    if (error instanceof Locked && marking.side === 'school' && date === pupil.today) {
      const { accountId, name } = caller;
      await keepDoubts(db, error, { ...marking, accountId, name, classId: change.classId });
    }
    throw error;
  }
  if (marking.side === 'parent' && ['present', 'half-day'].includes(mark.status))
    await db.transaction((tx) => takeBackAssurance(tx, caller.accountId, { ...mark, date }));
}

/** The same, as a step in a larger change. */
export async function markPupil(
  tx: Tx,
  caller: Caller,
  studentId: string,
  date: string,
  input: MarkInput,
): Promise<void> {
  const pupil = await findPupil(tx, caller, studentId);
  await writeMark(tx, await planMark(tx, caller, pupil, date, input), input);
}

async function planMark(
  sql: Sql,
  caller: Caller,
  pupil: Pupil,
  date: string,
  { status, reason }: MarkInput,
): Promise<Plan> {
  const { student, school, today } = pupil;
  const studentId = student.id;
  const refuse = reason ? refuseCorrection : refuseMark;
  const refusal = refuse(
    caller,
    { classId: pupil.current.classId, date, today, attendanceEnabled: school.attendanceEnabled },
    status,
  );
  if (refusal) throw refusal;

  // A mark that a withdrawal left behind can still be put right.
  const leftBehind = reason && (await sql.em.count(Mark, { studentId, date })) > 0;
  const enrolment = enrolmentOn(pupil.enrolments, date) ?? (leftBehind ? pupil.current : null);
  if (!enrolment) {
    throw fieldProblem(
      'not-enrolled',
      'date',
      t('{{name}} is not enrolled on {{date}}', { name: student.name, date: formatDay(date) }),
    );
  }
  const marking = {
    schoolId: school.id,
    date,
    side: sideOfCaller(caller),
    accountId: caller.accountId,
  };
  const mark = { studentId, enrolmentId: enrolment.id, name: student.name, status };
  return { marking, mark, change: { classId: enrolment.classId, studentId } };
}

async function writeMark(
  tx: Tx,
  { marking, mark, change }: Plan,
  { reason }: MarkInput,
): Promise<void> {
  const changed = reason
    ? await overwriteMark(tx, marking, mark, reason)
    : (await saveMarks(tx, marking, [mark])) > 0;
  const { schoolId, date, side } = marking;
  if (changed) enqueue(tx, schoolId, 'compare', { ...change, date, side });
}
