import { CLOCK_SLACK_MS, leftAboard } from '#domain/safety/left-aboard';
import { Bus } from '#platform/entities/buses';
import { BusRun } from '#platform/entities/runs';
import type { Tx } from '#platform/sql';
import { announceBuses } from '../../school/buses/save-buses.js';
import { declareMissing } from '../sightings/declare-missing.js';
import { lockForSightings } from '../sightings/record-sightings.js';
import { lockBusDay, setDeadline } from './bus-day.js';
import { chaseOverdue } from './chase-overdue.js';
import { checkAboard } from './check-aboard.js';
import { stillAboard } from './end-run.js';
import { noteSilence } from './note-silence.js';
import { readPassengers } from './read-passengers.js';

/** Does whatever a run calls for by now. It goes by the record and the clock, so it may run at any time. */
export async function checkRun(
  tx: Tx,
  { schoolId, runId }: { schoolId: string; runId: string },
): Promise<void> {
  const run = await tx.em.findOne(BusRun, { schoolId, id: runId });
  if (!run) return;
  const bus = await tx.em.findOneOrFail(Bus, run.busId);
  const before = await stillAboard(tx, run, await readPassengers(tx, [bus.id], run.date));
  if (run.endedAt && run.attempts.length === 0 && before.length === 0) return;
  await lockForSightings(tx, before);
  const day = await lockBusDay(tx, bus, run.date);
  const pupils = await readPassengers(tx, [bus.id], run.date);
  const aboard = await stillAboard(tx, run, pupils);

  // A child who boarded after the end shows that the run goes on.
  const endedAt = +(run.endedAt ?? Infinity) + CLOCK_SLACK_MS;
  if (leftAboard(run, aboard).some(({ boardedAt }) => Date.parse(boardedAt) > endedAt)) {
    Object.assign(run, { endedAt: null, endedBy: null, chased: 0 });
    setDeadline(tx, day, run);
  }
  noteSilence(tx, day, run, pupils, aboard);
  const missing = await checkAboard(tx, day, run, aboard);
  await chaseOverdue(tx, day, run, pupils, aboard);
  await tx.em.flush();
  await declareMissing(tx, { schoolId, rule: 'aboard', date: run.date, runId }, missing);
  announceBuses(tx, schoolId, [bus.id]);
}
