import { isWorkingDay } from '#domain/school/calendar';
import { t } from '#domain/language';
import { type LeaveNote, Mark } from '#platform/entities/attendance';
import type { Tx } from '#platform/sql';
import { liftPlannedLeave } from '#core/attendance/marks/planned-leave';
import type { Caller } from '../../http/caller.js';
import { refuseCorrection, requireAttendanceOn } from '../marks/marks.policy.js';
import { markPupil } from '../marks/mark-pupil.js';
import { Problem } from '../../http/problem.js';
import { daysLeft, lockNote } from './leave-notes.js';
import { addNoteMarks, compareDays, holdDaysAway } from './note-marks.js';
import { tellFamily } from './note-notices.js';

export async function acceptNote(tx: Tx, caller: Caller, id: string): Promise<void> {
  const { note, pupil } = await lockNote(tx, caller, id);
  requireStanding(note);
  const { school, today } = pupil;
  requireAttendanceOn(school);
  if (!note.acceptedAt) {
    Object.assign(note, { acceptedAt: tx.now, declinedAt: null, declineReason: null });
    await tellFamily(tx, pupil, note);
  }

  // Not the days on which the family has since said that the child is coming.
  const away = await holdDaysAway(tx, note);
  const working = away.filter((day) => isWorkingDay(school.week, day));
  await addNoteMarks(tx, caller, pupil, note, 'school', working);

  const { studentId } = note;
  const absences = await tx.em.find(Mark, {
    studentId,
    date: away,
    side: 'school',
    status: 'absent',
  });
  for (const { date } of absences) {
    const day = { date, today, attendanceEnabled: school.attendanceEnabled };
    if (refuseCorrection(caller, day, 'leave')) continue;
    await markPupil(tx, caller, studentId, date, {
      status: 'leave',
      reason: t('Leave note accepted'),
    });
  }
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
  compareDays(tx, pupil, []);
  await tellFamily(tx, pupil, note);
}

function requireStanding(note: LeaveNote): void {
  if (note.cancelledAt)
    throw new Problem('already-decided', t('The family has cancelled this note'));
}
