import { Bus } from '#platform/entities/buses';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockClasses } from '../../school/roster/lock-classes.js';
import { reconcile } from '../issues/compare-marks.js';
import { holdAbsences } from './hold-absences.js';
import { readPassengers } from './read-passengers.js';

/** After a delay is declared or a morning run ends: absences wait, or stop waiting. */
export async function compareRiders(
  tx: Tx,
  { busId, date }: { busId: string; date: string },
): Promise<void> {
  const bus = await tx.em.findOne(Bus, busId);
  const pupils = await readPassengers(tx, [busId], date);
  if (!bus || pupils.length === 0) return;
  const days = pupils.map(({ classId, studentId }) => ({
    classId,
    studentId,
    date,
    changedAt: tx.now,
  }));
  await lockClasses(
    tx,
    days.map(({ classId }) => classId),
  );
  await holdAbsences(
    tx,
    days.map(({ studentId }) => studentId),
    date,
  );
  await reconcile(tx, days);
  announce(tx, bus.schoolId, {
    stale: days.map(({ classId, studentId }) => ({ key: 'attendance', classId, studentId })),
  });
}
