import type { Sighted } from './sighted.js';
import type { Whereabouts } from './whereabouts.js';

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

/** `sightings` are the pupil's of the trip's day, oldest first. */
export function standingOnTrip(
  tripId: string,
  { state, since, tripId: carrier }: Pick<Whereabouts, 'state' | 'since' | 'tripId'>,
  sightings: Sighted[],
): TripStanding {
  if (carrier === tripId) return state === 'missing' ? 'missing' : 'out';
  const last = sightings.findLast(
    (each) => each.tripId === tripId && each.kind !== 'not-seen' && !each.isVoided,
  );
  if (!last) return 'not-counted';
  if (state === 'gone-home' || state === 'left') return 'handed-over';
  // A default tick cannot move a missing child, and the leader may have her all the same.
  const isTickedSince = last.source === 'trip' && +last.observedAt >= Number(since);
  return state === 'missing' && isTickedSince ? 'missing' : 'back';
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
