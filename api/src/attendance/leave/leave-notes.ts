import { randomUUID } from 'node:crypto';
import { LockMode } from '@mikro-orm/postgresql';
import type { Parsed, Reply } from '#contracts/routes';
import { daysOf, type Span } from '#domain/school/calendar';
import { addDays } from '#domain/days';
import { isMissing } from '#domain/safety/issue';
import { t } from '#domain/language';
import { LeaveNote } from '#platform/entities/attendance';
import { Issue } from '#platform/entities/issues';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockClasses } from '#core/school/roster/lock-classes';
import { liftPlannedLeave } from '#core/attendance/marks/planned-leave';
import { recordEvent } from '#core/safety/issues/issue-case';
import { reconcile } from '#core/safety/issues/reconcile';
import type { Caller } from '../../http/caller.js';
import { enrolmentOn, findPupil, type Pupil } from '../../school/access/find-pupil.js';
import { requireAttendanceOn } from '../marks/marks.policy.js';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { addNoteMarks, retireOwnMark, withdrawNoteMarks } from './note-marks.js';
import { tellTeacher } from './note-notices.js';

const LONGEST_DAYS = 90;

export async function writeNote(
  tx: Tx,
  caller: Caller,
  studentId: string,
  { from, to, reason }: Parsed<'POST /students/:id/leave-notes', 'body'>,
): Promise<Reply<'POST /students/:id/leave-notes'>> {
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

  const search = from === today ? await findSearch(tx, pupil) : null;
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
  if (search) {
    // It changes no mark of today, and those who are searching must still read it.
    const text = t('Leave note: {{reason}}', { reason });
    await recordEvent(tx, search, { type: 'note', by: caller.name, text });
    announce(tx, school.id, { issueIds: [search.id] });
  } else if (from === today) await retireOwnMark(tx, caller, pupil);
  await addNoteMarks(tx, caller, pupil, note, 'parent', daysOf({ from, to }));
  await tellTeacher(tx, pupil, note);
  return { id: note.id, missingIssueId: search?.id ?? null };
}

/** Compares first, so that a note cannot overtake an alarm that the worker has yet to raise. */
async function findSearch(tx: Tx, { student, current, today: date }: Pupil): Promise<Issue | null> {
  const studentId = student.id;
  await lockClasses(tx, [current.classId]);
  await reconcile(tx, [{ classId: current.classId, date, studentId, changedAt: tx.now }]);
  const issue = await tx.em.findOne(Issue, { studentId, date });
  return issue && isMissing(issue) ? issue : null;
}

/** Days gone by stand, and so does today's leave once the register is taken. */
export async function cancelNote(tx: Tx, caller: Caller, id: string): Promise<void> {
  const { note, pupil } = await lockNote(tx, caller, id);
  if (note.cancelledAt) return;
  if (note.lastDay < pupil.today)
    throw new Problem('today-only', t('The days of this note are over'));
  await lockClasses(tx, [pupil.current.classId]);
  note.cancelledAt = tx.now;
  await withdrawNoteMarks(tx, caller, pupil, note);
  await liftPlannedLeave(tx, note.studentId, daysLeft(note, pupil.today), caller.accountId);
  await tellTeacher(tx, pupil, note);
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
