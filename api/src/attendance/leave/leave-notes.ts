import { randomUUID } from 'node:crypto';
import { LockMode } from '@mikro-orm/postgresql';
import type { Parsed } from '#contracts/routes';
import { daysOf, type Span } from '#domain/school/calendar';
import { addDays } from '#domain/days';
import { NOTE_ACCEPTED } from '#domain/mark-reasons';
import { t } from '#domain/language';
import { LeaveNote, Mark } from '#platform/entities/attendance';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockClasses } from '#core/school/roster/lock-classes';
import {
  liftPlannedLeave,
  retireOwnMark,
  withdrawNoteMarks,
} from '#core/attendance/marks/planned-leave';
import { addNoteMarks } from '#core/attendance/marks/save-marks';
import { readClassHours } from '#core/school/shifts/class-hours';
import type { Caller } from '../../http/caller.js';
import { enrolmentOn, findPupil, type Pupil } from '../../school/access/find-pupil.js';
import { correctPupil } from '../marks/mark-pupil.js';
import { dayOf, refuseCorrection, requireAttendanceOn } from '../marks/marks.policy.js';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { tellFamily, tellTeacher } from './note-notices.js';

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
  if (to >= addDays(from, LONGEST_DAYS)) {
    const why = t('A leave note covers at most {{longestDays}} days', {
      longestDays: LONGEST_DAYS,
    });
    throw fieldProblem('invalid-input', 'to', why);
  }
  if (!enrolmentOn(pupil.enrolments, from)) {
    const why = t('{{name}} is not enrolled on that day', { name: student.name });
    throw fieldProblem('not-enrolled', 'from', why);
  }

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

export async function acceptNote(tx: Tx, caller: Caller, id: string): Promise<void> {
  const { note, pupil } = await lockNote(tx, caller, id);
  requireStanding(note);
  const { school } = pupil;
  requireAttendanceOn(school);
  if (!note.acceptedAt) {
    Object.assign(note, { acceptedAt: tx.now, declinedAt: null, declineReason: null });
    await tellFamily(tx, pupil, note);
  }

  // Not the days on which the family has since said that the child is coming.
  const away = await lockDaysAway(tx, note);
  const hours = await readClassHours(
    tx,
    pupil.enrolments.map(({ classId }) => classId),
  );
  const working = away.filter((day) =>
    hours.isWorking((enrolmentOn(pupil.enrolments, day) ?? pupil.current).classId, day),
  );
  const by = { side: 'school', markedBy: caller.accountId, reason: reasonOf(note) } as const;
  await addNoteMarks(tx, note, working, by);
  announceNote(tx, pupil);

  const { studentId } = note;
  const absences = { studentId, date: away, side: 'school', status: 'absent' } as const;
  const correction = { status: 'leave', reason: NOTE_ACCEPTED } as const;
  for (const { date } of await tx.em.find(Mark, absences)) {
    if (!refuseCorrection(caller, dayOf(pupil, date), 'leave'))
      await correctPupil(tx, caller, pupil, date, correction);
  }
}

/** The note's days on which the family's mark is absent. They stay so until the transaction ends. */
async function lockDaysAway(tx: Tx, note: LeaveNote): Promise<string[]> {
  const away = await tx.query(
    `select date from mark
     where student_id = $1 and date between $2 and $3 and side = 'parent' and status = 'absent'
     order by date for update`,
    [note.studentId, note.firstDay, note.lastDay],
  );
  return away.map(({ date }) => date);
}

/** The note still says where the child is, so it stays the family's "absent". Only the leave goes. */
export async function declineNote(
  tx: Tx,
  caller: Caller,
  id: string,
  reason: string | null,
): Promise<void> {
  const { note, pupil } = await lockNote(tx, caller, id);
  requireStanding(note);
  if (note.declinedAt) return;
  if (note.acceptedAt && note.lastDay < pupil.today)
    throw new Problem('already-decided', t('The days of this note are over'));
  Object.assign(note, { acceptedAt: null, declinedAt: tx.now, declineReason: reason });
  await liftPlannedLeave(tx, note.studentId, daysLeft(note, pupil.today), caller.accountId);
  announceNote(tx, pupil);
  await tellFamily(tx, pupil, note);
}

function requireStanding(note: LeaveNote): void {
  if (note.cancelledAt)
    throw new Problem('already-decided', t('The family has cancelled this note'));
}

/** In English, which `describeReason` words for each reader. */
export function reasonOf({ reason }: LeaveNote): string {
  return `Leave note: ${reason}`;
}

function announceNote(tx: Tx, { current: { schoolId, classId, studentId } }: Pupil): void {
  announce(tx, schoolId, { stale: [{ key: 'attendance', classId, studentId }] });
}

function daysLeft({ firstDay, lastDay }: LeaveNote, today: string): Span {
  return { from: firstDay > today ? firstDay : today, to: lastDay };
}

async function lockNote(
  tx: Tx,
  caller: Caller,
  id: string,
): Promise<{ note: LeaveNote; pupil: Pupil }> {
  const note = await tx.em.findOne(LeaveNote, id, { lockMode: LockMode.PESSIMISTIC_WRITE });
  // The same answer as `findPupil` gives, so that nobody can tell another family's note from none.
  if (!note) throw notFound('Student');
  return { note, pupil: await findPupil(tx, caller, note.studentId) };
}
