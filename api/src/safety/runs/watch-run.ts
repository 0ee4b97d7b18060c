import type { NamedPupil, WatchedRun } from '#contracts/safety/fleet';
import { delaysOf } from '#core/safety/runs/bus-day';
import { stillAboard } from '#core/safety/runs/end-run';
import { type BusPupil, runOf } from '#core/safety/runs/read-passengers';
import { lastWordOn, lateUntil, type RunStanding, standingOnRun } from '#domain/safety/run';
import type { BusDelay, BusRun } from '#platform/entities/runs';
import type { Sql } from '#platform/sql';
import { presentRun } from './present-run.js';

function named({ studentId, name, className, where }: BusPupil): NamedPupil {
  return { studentId, name, className, issueId: where.search?.issueId ?? null };
}

/** Those who are ticked off a morning run and absent in the register. No mark ends a search that rests on sightings. */
export function lateArrivals(run: BusRun, pupils: BusPupil[]): BusPupil[] {
  if (run.direction !== 'to-school') return [];
  return pupils.filter(({ sightings, schoolStatus, where }) => {
    const word = lastWordOn(run.id, sightings);
    const hasArrived = word?.kind === 'seen' && word.runId === run.id;
    return hasArrived && schoolStatus === 'absent' && where.alarms.length === 0;
  });
}

/** `pupils` and `delays` are the bus's, on the run's day. */
export async function watchRun(
  sql: Sql,
  run: BusRun,
  { pupils, delays, shift }: { pupils: BusPupil[]; delays: BusDelay[]; shift: string | null },
): Promise<WatchedRun> {
  const groups = Map.groupBy(pupils, (pupil) => standingOnRun(runOf(run), pupil));
  const those = (standing: RunStanding | null): BusPupil[] => groups.get(standing) ?? [];
  const aboard = await stillAboard(sql, run, pupils);
  const notSeen = those('not-seen').filter(
    ({ where: { state } }) => state === 'not-arrived' || state === 'missing',
  );
  const waiting = those('waiting').length;
  const off = [...those('at-school'), ...those('released')];
  const done = off.filter(({ sightings }) =>
    sightings.some(({ runId }) => runId === run.id),
  ).length;
  const listed = pupils.length - those(null).length;
  return {
    ...{ ...presentRun(run), date: run.date, shift, waiting, done },
    lateUntil: lateUntil(delaysOf(delays, run))?.toISOString() ?? null,
    alarmAt: run.attempts.map(({ dueAt }) => dueAt).sort()[0] ?? null,
    away: listed - waiting - done - aboard.length - notSeen.length,
    aboard: aboard.map(named),
    notSeen: notSeen.map(named),
    toMarkLate: lateArrivals(run, pupils).map(named),
  };
}
