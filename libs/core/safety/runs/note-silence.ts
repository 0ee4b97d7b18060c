import { newAttempt, silentFrom } from '#domain/safety/left-aboard';
import { isOnRunsDay } from '#domain/safety/run';
import type { BusRun } from '#platform/entities/runs';
import type { Tx } from '#platform/sql';
import { type BusDay, checkRunAt } from './bus-day.js';
import type { BusPupil } from './read-passengers.js';

/** A phone that has died cannot try to end its run home, so a long silence counts as the attempt. */
export function noteSilence(
  tx: Tx,
  { school }: BusDay,
  run: BusRun,
  pupils: BusPupil[],
  aboard: BusPupil[],
): void {
  if (run.direction !== 'home' || run.endedAt || run.attempts.length > 0) return;
  if (run.chaseFrom > tx.now || !isOnRunsDay(run, tx.now, school.timeZone)) return;
  const ticks = pupils
    .flatMap(({ sightings }) => sightings)
    .filter(({ runId }) => runId === run.id);
  const lastWordAt = Math.max(+run.heardAt, ...ticks.map(({ at }) => Date.parse(at)));
  const from = silentFrom(run.chaseFrom, lastWordAt, aboard.length);
  if (!from) return;
  if (from > tx.now) {
    checkRunAt(tx, run, from);
    return;
  }
  const attempt = newAttempt(tx.now, null, tx.now, true);
  run.attempts = [attempt];
  checkRunAt(tx, run, new Date(attempt.dueAt));
}
