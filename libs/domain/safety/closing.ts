import type { ClosingStanding } from '../closing-standings.js';
import type { Status } from '../marks.js';
import type { State } from './whereabouts.js';

/** One of a pupil's unvoided sightings of the day. */
interface ClosingSighting {
  kind: string;
  source: string;
  byName: boolean;
  observedAt: Date;
  /** It is part of the home-time roll. */
  isHomeTime: boolean;
  isOnHomeRun: boolean;
}

export interface PupilAtClose {
  state: State;
  since: Date | null;
  /** Oldest first. */
  sightings: ClosingSighting[];
  schoolStatus: Status | null;
  /** When both sides last resolved a search. */
  answeredAt: Date | null;
  isRollTaken: boolean;
  /** The bus on whose list home she is. */
  busId: string | null;
  goesByBus: boolean;
  needsNamedCollector: boolean;
}

export interface Placed {
  standing: ClosingStanding;
  /** For a pupil who has not been handed over: the sighting from which her wait counts. */
  since: Date | null;
}

/** Home time begins this long before its roll is due. */
export const PACKING_UP_MINUTES = 15;

export const minutesAfter = (at: Date, minutes: number): Date => new Date(+at + minutes * 60_000);

const placed = (standing: ClosingStanding, since: Date | null = null): Placed => ({
  standing,
  since,
});

/**
 * Null for a pupil who did not come. A rider who is still at school is `awaits-bus` here, since only
 * her whole bus can show that she has missed it.
 */
export function placeAtClose(pupil: PupilAtClose, rollDueAt: Date): Placed | null {
  const { state, sightings, schoolStatus, isRollTaken, answeredAt } = pupil;
  if (state === 'missing') return placed('missing', pupil.since);
  if (state === 'gone-home') return placed('released');
  if (state === 'on-trip') return placed('on-trip');
  if (state === 'not-arrived') return isRollTaken || schoolStatus ? null : placed('no-roll');
  const boarded = sightings.findLast(({ kind }) => kind === 'boarded');
  if (state === 'on-bus' && boarded?.isOnHomeRun) return placed('on-bus');
  if (schoolStatus === 'on-duty' && !sightings.some(({ kind }) => kind === 'seen'))
    return placed('on-trip');

  // What was said before a release or a trip's end says nothing of a pupil who has come back.
  const wasAway = ({ kind, source }: ClosingSighting): boolean =>
    kind === 'released' || source === 'trip' || source === 'trip-return';
  const sinceReturn = sightings.slice(sightings.findLastIndex(wasAway) + 1);
  const tick = sinceReturn.find(({ kind, isHomeTime }) => kind === 'seen' && isHomeTime);
  const from = +(tick?.observedAt ?? minutesAfter(rollDueAt, -PACKING_UP_MINUTES));
  const kept = sinceReturn.findLast(
    (each) => keepsBack(each) && (each.isOnHomeRun || (isRollTaken && +each.observedAt >= from)),
  );
  const last = sightings.at(-1)?.observedAt ?? pupil.since;
  const isResolved = sightings.at(-1)?.kind === 'not-seen' && Number(answeredAt) >= Number(last);
  if (isResolved && Number(answeredAt) >= from) return placed('found');

  // A tap names nobody, so it does not hand over a pupil who is owed to a bus or a named adult.
  const isOwed = pupil.needsNamedCollector || (pupil.busId !== null && !kept);
  const leftAt = state === 'left' ? pupil.since : null;
  if (leftAt && !isOwed) return placed('left');
  if (kept && !leftAt) return placed('stays-back', kept.observedAt);
  if (!isRollTaken) return placed('no-roll');
  // A tap at home time keeps her off the roll, or ends her staying back, so her wait counts from it.
  const since = leftAt && +leftAt >= from && (kept || !tick) ? leftAt : tick?.observedAt;
  if (!since) return placed('not-on-roll', last);
  if (pupil.busId !== null) return placed('awaits-bus', since);
  return pupil.goesByBus && !isOwed ? placed('own-bus') : placed('waiting', since);
}

/** A person said of this one child that she is here. A default tick and a muster's do not. */
function keepsBack({ kind, source, byName, isOnHomeRun }: ClosingSighting): boolean {
  const isCount = source === 'muster' || source === 'drill';
  return kind === 'seen' && (isOnHomeRun || (byName && !isCount));
}
