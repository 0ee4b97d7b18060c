import { isWorkingDay } from '#domain/school/calendar';
import { t } from '#domain/language';
import { type LeaveNote, Mark } from '#platform/entities/attendance';
import type { Tx } from '#platform/sql';
import { liftPlannedLeave } from '#core/attendance/marks/planned-leave';
import { addNoteMarks } from '#core/attendance/marks/save-marks';
import type { Caller } from '../../http/caller.js';
import { dayOf, refuseCorrection, requireAttendanceOn } from '../marks/marks.policy.js';
import { correctPupil } from '../marks/mark-pupil.js';
import { Problem } from '../../http/problem.js';
import { announceNote, daysLeft, lockNote, reasonOf } from './leave-notes.js';
import { tellFamily } from './note-notices.js';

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
  const working = away.filter((day) => isWorkingDay(school.week, day));
  const by = { side: 'school', markedBy: caller.accountId, reason: reasonOf(note) } as const;
  await addNoteMarks(tx, note, working, by);
  announceNote(tx, pupil);

  const { studentId } = note;
  const absences = { studentId, date: away, side: 'school', status: 'absent' } as const;
  const correction = { status: 'leave', reason: t('Leave note accepted') } as const;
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
