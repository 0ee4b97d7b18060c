import type { Database } from '#platform/database';
import type { Log } from '#platform/log';
import { duePromotions, startPromotionIfDue } from '#core/school/promotion/start-promotion';

/** Starts each booked promotion at its school's midnight. */
export async function runPromotions(db: Database, log: Log): Promise<void> {
  for (const { schoolId } of await db.query(duePromotions('$1'), [db.now])) {
    await db
      .transaction((tx) => startPromotionIfDue(tx, schoolId))
      .catch((err: unknown) => {
        log.error({ err, schoolId }, 'a promotion failed to start');
      });
  }
}
