import { EVENING } from '#domain/results/evening';
import { JOBS } from '#platform/outbox/jobs';
import * as outbox from '#platform/outbox/upkeep';
import type { Tx } from '#platform/sql';
import type { Runner } from '#platform/upkeep';
import { writeOffFollowUps, writeOffQueuedDeliveries } from '#core/messages/delivery/upkeep';
import { writeOffMissedNews } from '#core/results/evenings/upkeep';
import { forgetChases } from '#core/safety/closing/upkeep';
import {
  listTodayForCalls,
  restartSearches,
  skipDueSteps,
  stopAllRinging,
} from '#core/safety/issues/upkeep';
import { writeOffWaitingSummaries } from '#core/safety/ladder/upkeep';
import { restartRunChases } from '#core/safety/runs/upkeep';
import { restartMornings, skipDueEvenings } from '#core/school/settings/upkeep';
import { compareDays } from '#core/safety/issues/compare-marks';
import { writeOffDueCirculars } from '#core/school/circulars/upkeep';

/**
 * Jobs that send nothing by themselves. A ladder's step sends only what its issue still owes, and
 * the others look afresh for children who are not accounted for.
 */
const KEPT_JOBS = [
  'compare',
  'ladder-step',
  'dispute-deadline',
  'recount',
  'check-trip',
  'close-day',
  'check-awaited',
  'check-run',
  'check-stop',
];

/**
 * The server that made a backup went on working afterwards, so whatever fell due between then and
 * now has probably been sent. This writes it off. The order matters: an earlier step reads what a
 * later one clears.
 */
export async function silenceBacklog(sql: Runner, now: Date): Promise<void> {
  await outbox.skipUsedJobIds(sql);
  await silenceIssues(sql, now);
  // So that the registers which were lost are chased.
  await restartMornings(sql, now);
  await writeOffMissedNews(sql, now);
  await writeOffDueCirculars(sql);
  await skipDueEvenings(sql, now, EVENING.from);
  await forgetChases(sql);
  await restartRunChases(sql, now);
  await outbox.restartWaits(sql, now);
  await outbox.keepOnlyJobs(sql, KEPT_JOBS, now);
}

async function silenceIssues(sql: Runner, now: Date): Promise<void> {
  // "Probably" is not enough for a missing child.
  await restartSearches(sql, now);
  await outbox.queueRestartedSearches(sql, now);
  await writeOffQueuedDeliveries(sql);
  await writeOffFollowUps(sql);
  await stopAllRinging(sql);
  await skipDueSteps(sql, now);
  await writeOffWaitingSummaries(sql);
  // Nobody knows what these families have heard, so the office should ring them.
  await listTodayForCalls(sql, now);
}

/** Marks that the backup caught before they were compared raise their issues, but tell only of a missing child. */
export async function compareQuietly(tx: Tx): Promise<void> {
  const held = await outbox.takeHeldComparisons(tx);
  if (held.length === 0) return;
  const days = held.map(({ payload, dueAt }) => ({
    ...JOBS.compare.payload.parse(payload),
    changedAt: dueAt,
  }));
  await compareDays(tx, days);
  await tx.em.flush();

  await silenceIssues(tx, tx.now);
  const kept = tx.outbox.filter(({ job }) => KEPT_JOBS.includes(job));
  tx.outbox.splice(0, Infinity, ...kept);
}
