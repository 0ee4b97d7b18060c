import { randomUUID } from 'node:crypto';
import { dayIn, wallClock } from '#domain/days';
import { t } from '#domain/language';
import { lateUntil, standingOnRun } from '#domain/safety/run';
import type { Bus } from '#platform/entities/buses';
import { BusDelay } from '#platform/entities/runs';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { announceBuses } from '../../school/buses/save-buses.js';
import {
  type Act,
  type BusDay,
  compareAgain,
  delaysOf,
  isSameLeg,
  type Leg,
  legOf,
  lockBusDay,
  setDeadline,
} from './bus-day.js';
import { readPassengers } from './read-passengers.js';
import { tellFamilies } from './tell-families.js';

/** A delay that adds less than this to the one before is not told again. */
const NEWS_MS = 5 * 60_000;

type Declared = Act & Partial<Leg> & { id?: string; minutes: number; accountId: string };

export const endOfDelay = ({ declaredAt, minutes }: BusDelay): Date =>
  new Date(+declaredAt + minutes * 60_000);

/** Gives the delay that has that `id`, if one already has. */
export async function declareDelay(tx: Tx, bus: Bus, declared: Declared): Promise<BusDelay> {
  const { id = randomUUID(), at, by, minutes } = declared;
  const { schoolId } = bus;
  const { timeZone } = await tx.em.findOneOrFail(School, schoolId);
  const day = await lockBusDay(tx, bus, dayIn(at, timeZone));
  const stored = await tx.em.findOne(BusDelay, { schoolId, id });
  if (stored) return stored;

  const leg = await legOf(tx, day, at, declared);
  const toldUntil = lateUntil(delaysOf(day.delays, leg));
  const delay = tx.em.create(BusDelay, {
    ...{ schoolId, id, busId: bus.id, date: day.date, ...leg },
    ...{ minutes, declaredAt: at, declaredBy: by },
  });
  day.delays.push(delay);
  const runs = day.runs.filter((run) => isSameLeg(run, leg));
  for (const run of runs) if (!run.endedAt) setDeadline(tx, day, run);
  await tx.em.flush();
  compareAgain(tx, day, leg);
  announceBuses(tx, schoolId, [bus.id]);

  const until = endOfDelay(delay);
  const isOver = until <= tx.now || runs.some(({ endedAt }) => endedAt && endedAt >= at);
  if (!isOver && +until - +(toldUntil ?? 0) >= NEWS_MS) {
    const runId = runs.find(({ endedAt }) => !endedAt)?.id;
    await tellOfDelay(tx, day, delay, runId, declared.accountId);
  }
  return delay;
}

/** To the families whose children are on the bus, or may yet be. */
async function tellOfDelay(
  tx: Tx,
  day: BusDay,
  { id, direction, shiftId = null, minutes, declaredAt, declaredBy }: BusDelay,
  runId: string | undefined,
  authorId: string,
): Promise<void> {
  const pupils = (await readPassengers(tx, [day.bus.id], day.date)).filter((pupil) => {
    const standing = standingOnRun({ id: runId ?? id, direction, shiftId }, pupil);
    return standing === 'waiting' || standing === 'aboard';
  });
  const { time } = wallClock(declaredAt, day.school.timeZone);
  const values = { bus: day.bus.name, minutes, time };
  await tellFamilies(tx, day, pupils, { direction, authorId, author: declaredBy }, () =>
    t('{{bus}} is {{minutes}} minutes late, as of {{time}}.', values),
  );
}
