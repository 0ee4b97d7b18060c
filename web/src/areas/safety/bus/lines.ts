import { lastWordOn, type Run, type RunStanding, standingOnRun } from '#domain/safety/run';
import type { Bus, Rider, Tick } from './bus-now';
import type { Answer } from './record';

/** What a tap on a child means. They are kept apart, so that no slip ticks a child on and straight off. */
export type Side = 'on' | 'off';

export interface Line {
  studentId: string;
  pupil: Rider;
  standing: RunStanding;
  /** This run's tick by which she stands so. */
  tick: Tick | undefined;
  /** Whether she has been on this bus. */
  hasRidden: boolean;
}

export function linesOf({ pupils }: Bus, run: Run): Line[] {
  return pupils.flatMap((pupil) => {
    const standing = standingOnRun(run, pupil);
    if (!standing) return [];
    const word = lastWordOn(run.id, pupil.sightings);
    return {
      ...{ studentId: pupil.studentId, pupil, standing },
      tick: word?.runId === run.id ? word : undefined,
      hasRidden: pupil.sightings.some(({ kind, runId }) => kind === 'boarded' && runId === run.id),
    };
  });
}

/** What one tap or scan records. With none, the child's own sheet opens. */
export function plainAnswer({ standing }: Line, run: Run, side: Side): Answer | undefined {
  const tick = { runId: run.id, byName: false };
  if (side === 'on') return standing === 'waiting' ? { ...tick, kind: 'boarded' } : undefined;
  const getsOff = standing === 'aboard' && run.direction === 'to-school';
  return getsOff ? { ...tick, kind: 'seen' } : undefined;
}

/** A confirmation by name is a `seen` and then a `boarded`, which are undone together. */
export function ticksToUndo({ pupil, tick }: Line): string[] {
  if (!tick) return [];
  // The server voids nothing on which a search rests.
  const isAlarm = tick.kind === 'not-seen' || tick.handedTo === 'barred';
  if (pupil.isSought && isAlarm && !tick.isHere) return [];
  const before = pupil.sightings[pupil.sightings.indexOf(tick) - 1];
  const isPair =
    tick.kind === 'boarded' &&
    before?.kind === 'seen' &&
    before.byName &&
    !before.runId &&
    Date.parse(tick.at) - Date.parse(before.at) < 1_000;
  return isPair ? [tick.id, before.id] : [tick.id];
}

export interface Stop {
  /** `none` is for riders with no stop, `added` for children who are not on the list, and `rest` for those who did not get on. */
  id: string;
  name?: string;
  lines: Line[];
}

/** In the order in which the bus reaches them. Stops with nobody are left out. */
export function byStop(lines: Line[], { stops }: Bus, { direction }: Run): Stop[] {
  function stopOf({ pupil }: Line): string {
    const ride = pupil.rides.find((each) => each.direction === direction);
    return ride ? (stops.find(({ id }) => id === ride.stopId)?.id ?? 'none') : 'added';
  }
  const inOrder = direction === 'home' ? stops.toReversed() : stops;
  return [...inOrder, { id: 'none' }, { id: 'added' }]
    .map((stop) => ({ ...stop, lines: lines.filter((line) => stopOf(line) === stop.id) }))
    .filter((stop) => stop.lines.length > 0);
}
