import { type Status, wasSeenAtSchool } from '../marks.js';
import { minutesOf } from '../school/shifts.js';
import type { State } from './whereabouts.js';

// A phone with no signal applies these rules to the list that it has kept.

export const ROLL_STATES = ['later', 'due', 'late', 'taken', 'not-expected'] as const;
export type RollState = (typeof ROLL_STATES)[number];

/** A class packs up before its bell. */
const DUE_BEFORE_MINUTES = 15;
const LATE_AFTER_MINUTES = 20;

/** `now` is the school's `HH:mm`. */
export function rollStateAt(
  now: string,
  roll: { time: string; isExpected: boolean; isTaken: boolean },
): RollState {
  if (roll.isTaken) return 'taken';
  if (!roll.isExpected) return 'not-expected';
  if (isTooEarly(now, roll.time)) return 'later';
  return minutesOf(now) - minutesOf(roll.time) < LATE_AFTER_MINUTES ? 'due' : 'late';
}

export function isTooEarly(now: string, time: string): boolean {
  return minutesOf(time) - minutesOf(now) > DUE_BEFORE_MINUTES;
}

/** `expected` and `missing` are on the roll. The rest are shown apart. */
export const ROLL_STANDINGS = [
  'expected',
  'missing',
  'absent',
  'on-leave',
  'on-duty',
  'on-bus',
  'on-trip',
  'released',
] as const;
export type RollStanding = (typeof ROLL_STANDINGS)[number];

interface Known {
  whereabouts: State;
  schoolStatus: Status | null;
  /** A leave note has the pupil away today. */
  onLeave: boolean;
  sightings: { kind: string; direction?: string | null }[];
}

/** With no register, everyone who is not on leave is expected. */
export function standingOnRoll(pupil: Known): RollStanding {
  const { whereabouts, schoolStatus, onLeave, sightings } = pupil;
  if (whereabouts === 'missing') return 'missing';
  if (whereabouts === 'gone-home' || whereabouts === 'left') return 'released';
  if (whereabouts === 'on-trip') return 'on-trip';
  if (whereabouts === 'on-bus') {
    // The attendant's phone may have died, so a morning bus takes nobody off a roll by itself.
    const isMorning =
      sightings.findLast(({ kind }) => kind === 'boarded')?.direction === 'to-school';
    return isMorning && (!schoolStatus || wasSeenAtSchool(schoolStatus)) ? 'expected' : 'on-bus';
  }
  if (schoolStatus === 'on-duty' && !sightings.some(({ kind }) => kind === 'seen'))
    return 'on-duty';
  if (whereabouts === 'at-school' || wasSeenAtSchool(schoolStatus)) return 'expected';
  if (onLeave || schoolStatus === 'leave') return 'on-leave';
  return schoolStatus ? 'absent' : 'expected';
}

/** No roll sends such a pupil home by default. */
export function needsNamedCollector(custody: {
  askOffice: boolean;
  adults: { standing: string }[];
}): boolean {
  return custody.askOffice || custody.adults.some(({ standing }) => standing === 'barred');
}
