import { randomUUID } from 'node:crypto';
import { LockMode } from '@mikro-orm/postgresql';
import type { Parsed } from '#contracts/routes';
import { daysOf, type Span } from '#domain/school/calendar';
import { addDays } from '#domain/days';
import { t } from '#domain/language';
import { LeaveNote } from '#platform/entities/attendance';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockClasses } from '#core/school/roster/lock-classes';
import {
  liftPlannedLeave,
  retireOwnMark,
  withdrawNoteMarks,
} from '#core/attendance/marks/planned-leave';
import { addNoteMarks } from '#core/attendance/marks/save-marks';
import type { Caller } from '../../http/caller.js';
import { enrolmentOn, findPupil, type Pupil } from '../../school/access/find-pupil.js';
import { requireAttendanceOn } from '../marks/marks.policy.js';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { tellTeacher } from './note-notices.js';

const LONGEST_DAYS = 90;

/** While the child is missing, a note changes no mark that the family has made today. */
export async function writeNote(
  tx: Tx,
  { accountId }: Caller,
  pupil: Pupil,
  { from, to, reason }: Parsed<'POST /students/:id/leave-notes', 'body'>,
  isMissing: boolean,
): Promise<LeaveNote> {
  const { student, school, today } = pupil;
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
      t('{{name}} is not enrolled on that day', { name: student.name }),
    );

  const note = tx.em.create(LeaveNote, {
    ...{ id: randomUUID(), schoolId: school.id, studentId: student.id },
    ...{ firstDay: from, lastDay: to, reason, writtenBy: accountId, createdAt: tx.now },
  });
  await explainConstraints(tx.em.flush(), {
    one_note_at_a_time: fieldProblem(
      'duplicate',
      'from',
      t('Another leave note already covers some of those days'),
    ),
  });
  if (from === today && !isMissing) await retireOwnMark(tx, student.id, today, accountId);
  const by = { side: 'parent', markedBy: accountId, reason: reasonOf(note) } as const;
  await addNoteMarks(tx, note, daysOf({ from, to }), by);
  announceNote(tx, pupil);
  await tellTeacher(tx, pupil, note);
  return note;
}

/** Days gone by stand, and so does today's leave once the register is taken. */
export async function cancelNote(tx: Tx, caller: Caller, id: string): Promise<void> {
  const { note, pupil } = await lockNote(tx, caller, id);
  if (note.cancelledAt) return;
  if (note.lastDay < pupil.today)
    throw new Problem('today-only', t('The days of this note are over'));
  await lockClasses(tx, [pupil.current.classId]);
  note.cancelledAt = tx.now;
  await withdrawNoteMarks(tx, note, pupil.today, caller.accountId);
  announceNote(tx, pupil);
  await liftPlannedLeave(tx, note.studentId, daysLeft(note, pupil.today), caller.accountId);
  await tellTeacher(tx, pupil, note);
}

export function reasonOf({ reason }: LeaveNote): string {
  return t('Leave note: {{reason}}', { reason });
}

export function announceNote(tx: Tx, { current: { schoolId, classId, studentId } }: Pupil): void {
  announce(tx, schoolId, { stale: [{ key: 'attendance', classId, studentId }] });
}

export function daysLeft({ firstDay, lastDay }: LeaveNote, today: string): Span {
  return { from: firstDay > today ? firstDay : today, to: lastDay };
}

export async function lockNote(
  tx: Tx,
  caller: Caller,
  id: string,
): Promise<{ note: LeaveNote; pupil: Pupil }> {
  const note = await tx.em.findOne(LeaveNote, id, { lockMode: LockMode.PESSIMISTIC_WRITE });
  // In the words of `findPupil`, so that another family's note reads like one that does not exist.
  if (!note) throw notFound('Student');
  return { note, pupil: await findPupil(tx, caller, note.studentId) };
}
