import type { Database } from '#platform/database';
import { announce } from '#platform/outbox';
import { reconcile } from '#use-cases/issues/reconcile';
import { lockClasses } from '#use-cases/marks/lock-classes';
import { recount } from '#use-cases/marks/recount';
import { tellOfArrivals } from '../alerts/arrivals.js';
import type { Task } from '../relay/handler.js';

/** Marks have changed: raise or settle issues, recount, and tell the dashboards. */
export function compare(db: Database, tasks: Task<'compare'>[]): Promise<void> {
  const days = tasks.map(({ payload, dueAt }) => ({ ...payload, changedAt: dueAt }));
  return db.transaction(async (tx) => {
    // Every statement here goes by key, and planning one anew for each batch costs more than running it.
    await tx.query(
      `select set_config('plan_cache_mode', 'force_generic_plan', true),
         set_config('enable_seqscan', 'off', true)`,
    );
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
    for (const { schoolId, payload } of tasks) {
      const { classId, studentId } = payload;
      if (schoolId) announce(tx, schoolId, { stale: [{ key: 'attendance', classId, studentId }] });
    }
  });
}
