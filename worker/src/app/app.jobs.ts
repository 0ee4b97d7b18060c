import type { Database } from '#platform/database';
import type { Log } from '#platform/log';
import type { Platform } from '#platform/platform';
import { repeat } from '#platform/repeat';
import { startPromotionIfDue } from '#core/app/carry-history';
import { takeMorningSteps } from '#core/attendance/mornings/morning-steps';
import { duePromotions } from '#core/school/promotion/start-promotion';
import type { AreaJobs } from '../relay/handler.js';

/** Both may start a promotion, which moves marks and issues too. */
export function appJobs({ db, log }: Platform): AreaJobs {
  return {
    handlers: {},
    schedules: [
      repeat('promotions', 1000, log, () => runPromotions(db, log)),
      repeat('mornings', 1000, log, () => runMornings(db, log)),
    ],
  };
}

/** Starts each booked promotion at its school's midnight. */
async function runPromotions(db: Database, log: Log): Promise<void> {
  for (const { schoolId } of await db.query(duePromotions('$1'), [db.now])) {
    await db
      .transaction((tx) => startPromotionIfDue(tx, schoolId))
      .catch((err: unknown) => log.error({ err, schoolId }, 'a promotion failed to start'));
  }
}

/** Runs each school's steps around the bell. The deadline is a column, which any worker may claim. */
export async function runMornings(db: Database, log: Log): Promise<void> {
  const due = await db.query(
    'select id from school where morning_due_at <= $1 order by morning_due_at',
    [db.now],
  );
  for (const { id } of due) {
    await db
      .transaction(async (tx) => {
        const claimed = await tx.query(
          'select from school where id = $1 and morning_due_at <= $2 for no key update skip locked',
          [id, tx.now],
        );
        if (claimed.length === 0) return;
        // A worker that was down at midnight must not chase last year's classes.
        await startPromotionIfDue(tx, id);
        await takeMorningSteps(tx, id);
      })
      .catch((err: unknown) => log.error({ err, schoolId: id }, 'morning steps failed'));
  }
}
