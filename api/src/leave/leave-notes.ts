import { randomUUID } from 'node:crypto';
import { LockMode } from '@mikro-orm/postgresql';
import type { Parsed } from '#contracts/routes';
import { daysOf, isWorkingDay } from '#domain/calendar';
import { addDays } from '#domain/days';
import { t } from '#domain/language';
import { LeaveNote, Mark } from '#platform/entities/attendance';
import type { Tx } from '#platform/sql';
import { lockClasses } from '#core/attendance/lock-classes';
import { staffFor } from '#core/messages/recipients';
import { sendNotice } from '#core/messages/send-notice';
import type { Caller } from '../access/caller.js';
import { enrolmentOn, findPupil, type Pupil } from '../access/find-pupil.js';
import { refuseCorrection, requireAttendanceOn } from '../attendance/attendance.policy.js';
import { markPupil } from '../attendance/mark-pupil.js';
import { explainConstraints } from '../http/constraints.js';
import { fieldProblem, notFound, Problem } from '../http/problem.js';
import { addNoteMarks, compareDays } from './note-marks.js';

const LONGEST_DAYS = 90;

export async function writeNote(
  tx: Tx,
  caller: Caller,
  studentId: string,
  { from, to, reason }: Parsed<'POST /students/:id/leave-notes', 'body'>,
): Promise<{ id: string }> {
  const pupil = await findPupil(tx, caller, studentId);
  const { school, today } = pupil;
  requireAttendanceOn(school);
  if (from < today)
    throw fieldProblem('today-only', 'from', t('A leave note is for today or later'));
  if (to >= addDays(from, LONGEST_DAYS))
    throw fieldProblem(
      'invalid-input',
      'to',
      t('A leave note covers at most {{longestDays}} days', { longestDays: LONGEST_DAYS }),
    );
  if (!enrolmentOn(pupil.enrolments, from))
    throw fieldProblem(
      'not-enrolled',
      'from',
      t('{{name}} is not enrolled on that day', { name: pupil.student.name }),
    );

  const written = {
    schoolId: school.id,
    studentId,
    firstDay: from,
    lastDay: to,
    reason,
    writtenBy: caller.accountId,
  };
  const note = tx.em.create(LeaveNote, { id: randomUUID(), ...written, createdAt: tx.now });
  await explainConstraints(tx.em.flush(), {
    one_note_at_a_time: fieldProblem(
      'duplicate',
      'from',
      t('Another leave note already covers some of those days'),
    ),
  });
  await addNoteMarks(tx, caller, pupil, note, 'parent', daysOf({ from, to }));
  return { id: note.id };
}

export async function acceptNote(tx: Tx, caller: Caller, id: string): Promise<void> {
  const { note, pupil } = await lockNote(tx, caller, id);
  if (note.cancelledAt)
    throw new Problem('already-decided', t('The family has cancelled this note'));
  const { school, today } = pupil;
  requireAttendanceOn(school);
  note.acceptedAt ??= tx.now;

  // Not the days on which the family has since said that the child is coming.
  const { studentId } = note;
  const date = { $gte: note.firstDay, $lte: note.lastDay };
  const away = (await tx.em.find(Mark, { studentId, date, side: 'parent', status: 'absent' })).map(
    (mark) => mark.date,
  );
  await addNoteMarks(
    tx,
    caller,
    pupil,
    note,
    'school',
    away.filter((each) => isWorkingDay(school.week, each)),
  );
  for (const mark of await tx.em.find(Mark, {
    studentId,
    date: away,
    side: 'school',
    status: 'absent',
  })) {
    const day = { date: mark.date, today, attendanceEnabled: school.attendanceEnabled };
    if (refuseCorrection(caller, day, 'leave')) continue;
    await markPupil(tx, caller, studentId, mark.date, {
      status: 'leave',
      reason: t('Leave note accepted'),
    });
  }
}

/** Days gone by stand. Today goes back to unmarked, unless an issue rests on the school's mark. */
export async function cancelNote(tx: Tx, caller: Caller, id: string): Promise<void> {
  const { note, pupil } = await lockNote(tx, caller, id);
  if (note.cancelledAt) return;
  if (note.lastDay < pupil.today)
    throw new Problem('today-only', t('The days of this note are over'));
  note.cancelledAt = tx.now;
  await lockClasses(tx, [pupil.current.classId]);
  const gone = await tx.query<{ date: string }>(
    `with gone as (
       delete from mark where student_id = $1 and leave_note_id = $2 and date >= $3
         and (side = 'parent' or not exists (select from issue where student_id = $1 and date = mark.date))
       returning *)
     insert into mark_history (school_id, student_id, date, side, status, action, marked_by, marked_at, reason)
     select school_id, student_id, date, side, status, 'marked', marked_by, marked_at, reason from gone
     union all
     select school_id, student_id, date, side, status, 'withdrawn', $4, $5, null from gone
     returning date`,
    [note.studentId, id, pupil.today, caller.accountId, tx.now],
  );
  compareDays(tx, pupil, gone);
  if (note.firstDay <= pupil.today) await tellTeacher(tx, pupil);
}

/** The register may be taken already, and nobody would look for this child again. */
async function tellTeacher(
  tx: Tx,
  { school, student, current, today: date }: Pupil,
): Promise<void> {
  const schoolId = school.id;
  const teachers = await staffFor(tx, ['teacher'], { schoolId, classId: current.classId, date });
  const notice = {
    type: 'note-cancelled',
    school: school.name,
    date,
    pupil: student.name,
  } as const;
  await sendNotice(
    tx,
    { schoolId, approved: true, about: () => [student.id] },
    teachers,
    () => notice,
  );
}

async function lockNote(
  tx: Tx,
  caller: Caller,
  id: string,
): Promise<{ note: LeaveNote; pupil: Pupil }> {
  const note = await tx.em.findOne(LeaveNote, id, { lockMode: LockMode.PESSIMISTIC_WRITE });
  // In the words of `findPupil`, so that another family's note reads like one that does not exist.
  if (!note) throw notFound('Student');
  return { note, pupil: await findPupil(tx, caller, note.studentId) };
}
