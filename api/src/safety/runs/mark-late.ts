import type { RunOfBus } from '#core/safety/runs/end-run';
import { readPassengers } from '#core/safety/runs/read-passengers';
import { announceBuses } from '#core/school/buses/save-buses';
import { lockClasses } from '#core/school/roster/lock-classes';
import type { Tx } from '#platform/sql';
import { correctPupil } from '../../attendance/marks/mark-pupil.js';
import type { StaffCaller } from '../../http/caller.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { lateArrivals } from './watch-run.js';

/** Corrects "absent" to "late" for those who were ticked off, or only for `asked` among them. Gives how many. */
export async function markLate(
  tx: Tx,
  caller: StaffCaller,
  { run, bus }: RunOfBus,
  asked?: string[],
): Promise<number> {
  const read = async () =>
    lateArrivals(run, await readPassengers(tx, [bus.id], run.date))
      .filter(
        ({ studentId }) =>
          (asked?.includes(studentId) ?? true) && !caller.barredFrom.includes(studentId),
      )
      .sort((a, b) => (a.studentId < b.studentId ? -1 : 1));
  const classIds = (await read()).map(({ classId }) => classId);
  // It may have to wait for the worker at one class after another.
  await tx.allowSlowStatements();
  await lockClasses(tx, classIds);
  const pupils = (await read()).filter(({ classId }) => classIds.includes(classId));
  const correction = { status: 'late', reason: 'Arrived late' } as const;
  for (const { studentId } of pupils)
    await correctPupil(tx, caller, await findPupil(tx, caller, studentId), run.date, correction);
  announceBuses(tx, bus.schoolId, [bus.id]);
  return pupils.length;
}
