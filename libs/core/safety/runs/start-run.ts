import { randomUUID } from 'node:crypto';
import { dayIn } from '#domain/days';
import type { Bus } from '#platform/entities/buses';
import { BusRun } from '#platform/entities/runs';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { announceBuses } from '../../school/buses/save-buses.js';
import {
  type Act,
  compareAgain,
  isSameLeg,
  type Leg,
  legOf,
  lockBusDay,
  setDeadline,
} from './bus-day.js';

/**
 * Starts a run, or joins the one of that direction and shift that had not ended by then. So two
 * phones that each start it share one list. Gives the run that has that `id`, if one already has.
 */
export async function startRun(
  tx: Tx,
  bus: Bus,
  { id = randomUUID(), at, by, ...asked }: Act & Leg & { id?: string },
): Promise<BusRun> {
  const { schoolId } = bus;
  const { timeZone } = await tx.em.findOneOrFail(School, schoolId);
  const day = await lockBusDay(tx, bus, dayIn(at, timeZone));
  const stored = await tx.em.findOne(BusRun, { schoolId, id });
  if (stored) return stored;

  const leg = await legOf(tx, day, at, asked);
  const joined = day.runs.find((run) => isSameLeg(run, leg) && (run.endedAt ?? at) >= at);
  const run =
    joined ??
    tx.em.create(BusRun, {
      ...{ schoolId, id, busId: bus.id, date: day.date, ...leg },
      ...{ startedAt: at, startedBy: by, ledSince: at, ledBy: by, heardAt: tx.now },
      ...{ dueAt: at, chaseFrom: at, chased: 0, attempts: [] },
    });
  const isEarlier = at < run.startedAt;
  if (isEarlier) Object.assign(run, { startedAt: at, startedBy: by });
  if (at > run.ledSince) Object.assign(run, { ledSince: at, ledBy: by });
  run.heardAt = tx.now;
  if (!joined || isEarlier) setDeadline(tx, day, run);
  if (isEarlier) compareAgain(tx, day, run);
  await tx.em.flush();
  announceBuses(tx, schoolId, [bus.id]);
  return run;
}
