import type { Side } from '#domain/marks';
import type { Tx } from '#platform/sql';
import { type ChangedDay, reconcile } from '#use-cases/issues/reconcile';
import { lockClasses } from '#use-cases/marks/lock-classes';
import { recount } from '#use-cases/marks/recount';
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
