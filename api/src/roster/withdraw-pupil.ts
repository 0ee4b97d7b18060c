import { formatDay } from '#domain/days';
import { announce, enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import type { Caller } from '../access/caller.js';
import { findPupil } from '../access/find-pupil.js';
import { fieldProblem } from '../http/problem.js';

/** Marks after the last day are kept but no longer count, and an open issue stays open. */
export async function withdrawPupil(
  tx: Tx,
  caller: Caller,
  id: string,
  lastDay: string,
): Promise<void> {
  const { enrolments, current } = await findPupil(tx, caller, id);
  const enrolment = enrolments.at(-1) ?? current;
  const { schoolId, classId, firstDay } = enrolment;
  if (lastDay < firstDay) {
    const message = `must not be before ${formatDay(firstDay)}, when the pupil joined the class`;
    throw fieldProblem('not-enrolled', 'lastDay', message);
  }
  enrolment.lastDay = lastDay;
  enqueue(tx, schoolId, 'recount', { classId, from: firstDay, to: 'infinity' });
  announce(tx, schoolId, {
    stale: [
      { key: 'roster', classId, studentId: id },
      { key: 'attendance', classId, studentId: id },
    ],
  });
}
