import { EVENING, isEvening } from '#domain/results/evening';
import type { Database } from '#platform/database';
import type { Log } from '#platform/log';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { awaitLastShift, claimEvening } from '#core/school/settings/upkeep';
import { readNews } from './score-news.js';

/** Queues each school's progress updates. The deadline is a column, which any worker may claim. */
export async function runEvenings(db: Database, log: Log): Promise<void> {
  const due = await db.query(
    'select id from school where progress_due_at <= $1 order by progress_due_at limit 100',
    [db.now],
  );
  for (const { id } of due) {
    await db
      .transaction((tx) => runEvening(tx, id))
      .catch((err: unknown) => log.error({ err, schoolId: id }, 'progress updates failed'));
  }
}

async function runEvening(tx: Tx, schoolId: string): Promise<void> {
  const [claimed] = await claimEvening(tx, tx.now, EVENING.from, schoolId);
  // An evening that was missed wakes nobody at night: its news keeps until the next.
  if (!claimed || !isEvening(tx.now, claimed.timeZone)) return;

  if ((await awaitLastShift(tx, tx.now, EVENING.latestStart, schoolId)).length > 0) return;

  const news = await readNews(tx, schoolId);
  const classOf = new Map(news.map(({ studentId, classId }) => [studentId, classId]));
  for (const studentIds of Map.groupBy(classOf.keys(), (id) => classOf.get(id)).values()) {
    enqueue(tx, schoolId, 'daily-progress', { schoolId, studentIds });
  }
}
