import { type Evidence, type Ground, GROUNDS, type Wait } from '../causes.js';
import { type HandedTo, isTap, type SightingKind, type Source } from '../sightings.js';

/** Taps in and out that are this close together are one child fumbling with a card. */
export const DOUBLE_TAP_MS = 2 * 60_000;
const LATE_TAP_MS = 10 * 60_000;

export interface Sighted {
  id: string;
  kind: SightingKind;
  source: Source;
  /** A person's own answer about this one child, as against a default tick or a bulk action. */
  byName: boolean;
  observedAt: Date;
  arrivedAt: Date;
  handedTo: HandedTo | null;
  runId: string | null;
  /** Which way its run goes. */
  direction: 'to-school' | 'home' | null;
  tripId: string | null;
  isVoided: boolean;
}

export interface Alarm<Sighting extends Sighted = Sighted> {
  ground: Ground;
  cause: Evidence['cause'];
  wait: Wait;
  at: Date;
  /** For the ground `absent`, the arrival that the register contradicts. */
  sighting: Sighting;
  /** The sighting whose time and bus an alert names. It differs only for the ground `arrival`. */
  telling: Sighting;
}

export function alarmOf<Sighting extends Sighted>(
  ground: Ground,
  sighting: Sighting,
  { at = sighting.observedAt, telling = sighting } = {},
): Alarm<Sighting> {
  const { cause, wait } = GROUNDS[ground];
  return { ground, cause, wait: isLateTap(telling) ? 'staff-only' : wait, at, sighting, telling };
}

/** A roll starts with everyone here, so such a tick says less than any other sighting. */
export function isDefaultTick({ kind, source, byName }: Sighted): boolean {
  return source === 'roll' && !byName && kind !== 'not-seen';
}

/** Into the school's grounds, and not yet into a classroom: a tap, a guard's word, or off a morning bus. */
export function isArrival({
  kind,
  source,
  direction,
}: Pick<Sighted, 'kind' | 'source' | 'direction'>): boolean {
  return (
    kind === 'gate-in' || (kind === 'seen' && (source === 'gate' || direction === 'to-school'))
  );
}

export function isLateTap({ kind, observedAt, arrivedAt }: Sighted): boolean {
  return isTap(kind) && +arrivedAt - +observedAt > LATE_TAP_MS;
}

export function isDoubleTap(tap: Sighted, all: Sighted[]): boolean {
  return all.some(
    ({ kind, observedAt }) =>
      isTap(kind) && kind !== tap.kind && Math.abs(+observedAt - +tap.observedAt) <= DOUBLE_TAP_MS,
  );
}
