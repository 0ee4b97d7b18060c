import type { Database } from '#platform/database';
import type { Announcement, Staleness } from '#platform/outbox/jobs';
import { announce, announcementOf, outboxEntry } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { limitSharedWait, type Task } from '../../relay/handler.js';
import { compareDays } from '#core/safety/issues/compare-marks';

export type Publish = (schoolId: string, announcement: Announcement) => Promise<unknown>;

/** Classes beyond this go back in the queue, so that no transaction holds its locks for long. */
const MOST_ISSUES = 100;

/** Marks have changed: raise or settle issues, recount, and tell the dashboards. */
export async function compare(
  db: Database,
  publish: Publish,
  tasks: Task<'compare'>[],
): Promise<void> {
  const days = tasks.map(({ schoolId, payload, dueAt, requestId }) => ({
    schoolId,
    ...payload,
    changedAt: dueAt,
    requestId,
  }));
  const quiet = await db.transaction(async (tx) => {
    // Every statement here goes by key, and planning one anew for each batch costs more than running it.
    await tx.query(`select set_config('plan_cache_mode', 'force_generic_plan', true)`, []);
    await limitSharedWait(tx, tasks);
    const left = await compareDays(tx, days, MOST_ISSUES);
    for (const { schoolId, changedAt, requestId, ...day } of left)
      tx.outbox.push({ ...outboxEntry(schoolId, 'compare', day, changedAt), requestId });
    return announceChanges(tx, tasks);
  });
  // Should this fail, the job runs again and says the same, so it needs no outbox row.
  await Promise.all(
    [...quiet].map(([schoolId, stale]) =>
      publish(schoolId, { issueIds: [], notificationIds: [], stale }),
    ),
  );
}

/** Where there is other news, the changes go in one event with it. Gives the other schools'. */
function announceChanges(tx: Tx, tasks: Task<'compare'>[]): Map<string, Staleness[]> {
  const quiet = new Map<string, Staleness[]>();
  for (const [schoolId, own] of Map.groupBy(tasks, (task) => task.schoolId)) {
    if (!schoolId) continue;
    const stale = own.map(({ payload: { classId, studentId } }) => ({
      key: 'attendance' as const,
      classId,
      studentId,
    }));
    if (announcementOf(tx, schoolId)) announce(tx, schoolId, { stale });
    else quiet.set(schoolId, stale);
  }
  return quiet;
}
