import type { Parsed, Reply } from '#contracts/routes';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { wasSeenAtSchool } from '#domain/marks';
import type { Database } from '#platform/database';
import { Student } from '#platform/entities/roster';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { isMissingOn } from '#core/attendance/marks/mark-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { fieldProblem, type Problem } from '../../http/problem.js';
import { refuseMark } from '../marks/marks.policy.js';
import { tryFirstSave } from '../marks/first-save.js';
import { asOnThatDay, tellOfPastAbsences } from './late-register.js';
import { keepDoubts, Locked, type MarkToSave, saveMarks } from '../marks/save-marks.js';

type Key = 'PUT /classes/:id/registers/:date';

/** One set-based write and one outbox row, however many pupils. */
export async function saveRegister(
  db: Database,
  caller: StaffCaller,
  classId: string,
  date: string,
  { marks, takenOnTheDay }: Parsed<Key, 'body'>,
): Promise<Reply<Key>> {
  const taker = takenOnTheDay ? await asOnThatDay(db, caller, classId, date) : caller;
  const found = await findClass(db, taker, classId);
  const refusal = refuseMark(taker, { ...found, date }, 'present');
  if (refusal) throw refusal;

  const { schoolId, accountId } = caller;
  const marking = { schoolId, date, side: 'school' as const, accountId };
  const isLate = takenOnTheDay && date < found.today;
  if (!isLate && (await tryFirstSave(db, marking, { classId }, marks, found.today)))
    return { saved: marks.length, unchanged: 0 };
  try {
    return await db.transaction(async (tx) => {
      const pupilMarks = await placeOnRegister(tx, caller, classId, date, marks);
      const saved = await saveMarks(tx, marking, pupilMarks);
      if (saved > 0) enqueue(tx, schoolId, 'compare', { classId, date });
      if (isLate) await tellOfPastAbsences(tx, found, date, pupilMarks);
      return { saved, unchanged: marks.length - saved };
    });
  } catch (error) {
    if (error instanceof Locked && (isLate || date === found.today))
      await keepDoubts(db, error, { ...marking, name: caller.name, classId }, takenOnTheDay);
    throw error;
  }
}

async function placeOnRegister(
  tx: Tx,
  caller: StaffCaller,
  classId: string,
  date: string,
  marks: Parsed<Key, 'body'>['marks'],
): Promise<MarkToSave[]> {
  const enrolled = await tx.query(
    `select e.student_id, e.id as enrolment_id, student.name, ${isMissingOn('e.student_id', '$2')} as missing
     from enrolment e join student on student.id = e.student_id
     where e.class_id = $1 and ${enrolledOn('e', '$2')}`,
    [classId, date],
  );
  const byId = new Map(enrolled.map((pupil) => [pupil.studentId, pupil]));
  const pupilMarks: MarkToSave[] = [];
  for (const [index, { studentId, status, endsSearch }] of marks.entries()) {
    const pupil = byId.get(studentId);
    if (!pupil) throw await notOnRegister(tx, caller, studentId, `marks.${index}.studentId`, date);
    // A register starts with everyone present, and may have been taken before the search began.
    const mustNotReplace = pupil.missing && wasSeenAtSchool(status) && !endsSearch;
    pupilMarks.push({ ...pupil, status, mustNotReplace });
  }
  return pupilMarks;
}

async function notOnRegister(
  tx: Tx,
  { schoolId }: StaffCaller,
  id: string,
  field: string,
  date: string,
): Promise<Problem> {
  return (await tx.em.count(Student, { id, schoolId })) > 0
    ? fieldProblem(
        'not-enrolled',
        field,
        t('is not enrolled in this class on {{day}}', { day: formatDay(date) }),
      )
    : fieldProblem('not-found', field, t('is not a pupil of this school'));
}
