import type { SightingKind, Source } from '../sightings.js';
import type { State } from './whereabouts.js';

/** `differ`: one answer is yes and another no. Only `yes` is consent. */
export const CONSENTS = ['yes', 'no', 'differ', 'unanswered'] as const;
export type Consent = (typeof CONSENTS)[number];

export function consentOf(answers: { agrees: boolean }[]): Consent {
  if (answers.length === 0) return 'unanswered';
  if (answers.every(({ agrees }) => agrees)) return 'yes';
  return answers.some(({ agrees }) => agrees) ? 'differ' : 'no';
}

export const TRIP_STANDINGS = ['not-counted', 'out', 'missing', 'back', 'handed-over'] as const;
export type TripStanding = (typeof TRIP_STANDINGS)[number];

/** The leader still answers for such a pupil. */
export const isWithTrip = (standing: TripStanding): boolean =>
  standing === 'out' || standing === 'missing';

interface Counted {
  kind: SightingKind;
  source: Source;
  tripId: string | null;
  byName: boolean;
  isVoided: boolean;
}

/**
 * The trip that had the pupil when anybody last placed her, whether or not she is missing now.
 * `sightings` are oldest first. A class roll's default tick places nobody who is on a trip.
 */
export function tripInChargeOf(sightings: Counted[]): string | null {
  const last = sightings.findLast(
    ({ kind, source, byName, isVoided }) =>
      !isVoided && kind !== 'not-seen' && source !== 'gate-reader' && (byName || source !== 'roll'),
  );
  return last?.source === 'trip' ? last.tripId : null;
}

export function standingOnTrip(tripId: string, state: State, sightings: Counted[]): TripStanding {
  const own = sightings.filter((each) => each.tripId === tripId && !each.isVoided);
  if (state === 'not-arrived' || own.every(({ kind }) => kind === 'not-seen')) return 'not-counted';
  if (state === 'missing') return tripInChargeOf(sightings) === tripId ? 'missing' : 'back';
  if (state !== 'on-trip') return state === 'gone-home' ? 'handed-over' : 'back';
  const last = sightings.findLast(({ source, isVoided }) => source === 'trip' && !isVoided);
  return last?.tripId === tripId ? 'out' : 'back';
}

/** `overdue` is still out, long after its time. `never-left` is past its time with nobody counted. */
export const TRIP_STATES = [
  'planned',
  'out',
  'overdue',
  'back',
  'never-left',
  'cancelled',
] as const;
export type TripState = (typeof TRIP_STATES)[number];

const MINUTE_MS = 60_000;
/** After its time to leave, when the leader and the office hear that nobody has been counted. */
export const UNCOUNTED_MS = 15 * MINUTE_MS;
/** After its time to return, when the leader and the office are chased, and when the head is too. */
export const OVERDUE_MS = 30 * MINUTE_MS;
export const HEAD_CHASED_MS = 60 * MINUTE_MS;
const LAST_QUICK_CHASE_MS = 120 * MINUTE_MS;
const LATER_CHASES_MS = 12 * 60 * MINUTE_MS;

/** Children who are out outrank a cancellation, of which the leader's phone may not have heard. */
export function stateOfTrip(
  trip: { endsAt: Date; cancelledAt: Date | null },
  standings: TripStanding[],
  now: Date,
): TripState {
  const isLate = +now >= +trip.endsAt + OVERDUE_MS;
  if (standings.some(isWithTrip)) return isLate ? 'overdue' : 'out';
  if (standings.some((each) => each !== 'not-counted')) return 'back';
  if (trip.cancelledAt) return 'cancelled';
  return isLate ? 'never-left' : 'planned';
}

/** The first chase after `now`. They never stop while a child is out. */
export function nextChase(endsAt: Date, now: Date): Date {
  const late = +now - +endsAt;
  const quick = [OVERDUE_MS, HEAD_CHASED_MS, LAST_QUICK_CHASE_MS].find((each) => each > late);
  return new Date(+endsAt + (quick ?? (Math.floor(late / LATER_CHASES_MS) + 1) * LATER_CHASES_MS));
}
