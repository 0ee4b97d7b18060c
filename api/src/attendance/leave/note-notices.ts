import type { Notice } from '#domain/messages/notices';
import type { LeaveNote } from '#platform/entities/attendance';
import type { Tx } from '#platform/sql';
import { contactsOf, staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import type { Pupil } from '../../school/access/find-pupil.js';

function factsOf({ school, student }: Pupil, note: LeaveNote) {
  const days = { from: note.firstDay, to: note.lastDay };
  return { school: school.name, studentId: student.id, pupil: student.name, ...days };
}

/** That the note was sent, or cancelled. */
export async function tellTeacher(tx: Tx, pupil: Pupil, note: LeaveNote): Promise<void> {
  const { school, student, current, today: date } = pupil;
  const schoolId = school.id;
  // If it covered today the register may be taken, and nobody would look for this child again.
  const notice: Notice =
    note.cancelledAt && note.firstDay <= date
      ? { type: 'note-cancelled', school: school.name, date, pupil: student.name }
      : { type: note.cancelledAt ? 'note-withdrawn' : 'note-sent', ...factsOf(pupil, note) };
  const teachers = await staffFor(tx, ['teacher'], {
    schoolId,
    classId: current.classId,
    date,
    studentIds: [student.id],
  });
  await sendNotice(
    tx,
    { schoolId, approved: true, about: () => [student.id] },
    teachers,
    () => notice,
  );
}

/** That the note was accepted, or declined. It goes to the guardians who can read the note. */
export async function tellFamily(tx: Tx, pupil: Pupil, note: LeaveNote): Promise<void> {
  const facts = factsOf(pupil, note);
  const notice: Notice = note.acceptedAt
    ? { type: 'note-accepted', ...facts }
    : {
        type: 'note-declined',
        ...facts,
        why: note.declineReason ?? null,
        schoolPhone: pupil.school.phone,
      };
  const guardians = await contactsOf(tx, note.studentId, ['guardian']);
  await sendNotice(
    tx,
    { schoolId: note.schoolId, approved: true },
    guardians.filter(({ accountId }) => accountId),
    () => notice,
  );
}
