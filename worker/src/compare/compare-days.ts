import type { Side } from '#domain/marks';
import type { Tx } from '#platform/sql';
import { type ChangedDay, reconcile } from '#core/safety/reconcile';
import { lockClasses } from '#core/attendance/lock-classes';
import { recount } from '#core/attendance/recount';
import { tellOfArrivals } from '../alerts/arrivals.js';

/** All that follows from changed marks. A day has a `side` if only that side's have changed. */
export async function compareDays(tx: Tx, days: (ChangedDay & { side?: Side })[]): Promise<void> {
  await lockClasses(
    tx,
    days.map(({ classId }) => classId),
  );
  await reconcile(tx, days);
  const bySchool = days.filter(({ side }) => side !== 'parent');
  if (bySchool.length > 0) {
    await recount(tx, bySchool);
    await tellOfArrivals(tx, bySchool);
  }
}
