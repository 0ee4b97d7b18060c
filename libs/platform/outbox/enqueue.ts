import { currentRequestId } from '../request-id.js';
import type { OutboxEntry, Tx } from '../sql.js';
import { type Announcement, type JobName, JOBS, type Payload } from './jobs.js';

/** The job is stored with the transaction's other changes, or not at all. */
export function enqueue<Name extends JobName>(
  tx: Tx,
  schoolId: string | null,
  job: Name,
  payload: Payload<Name>,
  dueAt: Date = tx.now,
): void {
  tx.outbox.push(outboxEntry(schoolId, job, payload, dueAt));
}

export function outboxEntry<Name extends JobName>(
  schoolId: string | null,
  job: Name,
  payload: Payload<Name>,
  dueAt: Date,
): OutboxEntry {
  return { schoolId, job, queue: JOBS[job].queue, payload, dueAt, requestId: currentRequestId() };
}

/** Tells open dashboards. One transaction makes one announcement per school, so one event. */
export function announce(tx: Tx, schoolId: string, news: Partial<Announcement>): void {
  const begun = announcementOf(tx, schoolId);
  const all = begun ?? { issueIds: [], notificationIds: [], stale: [] };
  all.issueIds.push(...(news.issueIds ?? []));
  all.notificationIds.push(...(news.notificationIds ?? []));
  all.stale.push(...(news.stale ?? []));
  if (!begun) enqueue(tx, schoolId, 'announce', all);
}

export function announcementOf(tx: Tx, schoolId: string): Announcement | undefined {
  const row = tx.outbox.find((each) => each.job === 'announce' && each.schoolId === schoolId);
  return row?.payload as Announcement | undefined;
}
