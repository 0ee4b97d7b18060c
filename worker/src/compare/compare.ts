import type { Database } from '#platform/database';
import type { Announcement, Staleness } from '#platform/jobs';
import { announce, announcementOf } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import type { Task } from '../relay/handler.js';
import { compareDays } from './compare-days.js';

export type Publish = (schoolId: string, announcement: Announcement) => Promise<unknown>;

/** Marks have changed: raise or settle issues, recount, and tell the dashboards. */
export async function compare(
  db: Database,
  publish: Publish,
  tasks: Task<'compare'>[],
): Promise<void> {
  const days = tasks.map(({ payload, dueAt, requestId }) => ({
    ...payload,
    changedAt: dueAt,
    requestId,
  }));
  const quiet = await db.transaction(async (tx) => {
    // Every statement here goes by key, and planning one anew for each batch costs more than running it.
    await tx.query(
      `select set_config('plan_cache_mode', 'force_generic_plan', true),
         set_config('enable_seqscan', 'off', true)`,
    );
    await compareDays(tx, days);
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
