import type { Side } from '#domain/marks';
import type { Tx } from '#platform/sql';
import { type ChangedDay, reconcile } from '#core/safety/issues/reconcile';
import { lockClasses } from '#core/school/roster/lock-classes';
import { recount } from '#core/attendance/statistics/recount';
import { tellOfArrivals } from '../ladder/arrivals.js';

/**
 * All that follows from changed marks. A day has a `side` if only that side's have changed.
 * Gives the days that are left once `most` issues have changed.
 */
export async function compareDays<Day extends ChangedDay & { side?: Side }>(
  tx: Tx,
  days: Day[],
  most?: number,
): Promise<Day[]> {
  await lockClasses(
    tx,
    days.map(({ classId }) => classId),
  );
  const left = await reconcile(tx, days, most);
  const bySchool = days.filter((day) => day.side !== 'parent' && !left.includes(day));
  if (bySchool.length > 0) {
    await recount(tx, bySchool);
    await tellOfArrivals(tx, bySchool);
  }
  return left;
}
