import { compareMarks } from '../attendance/comparison.js';
import { type Marks, wasSeenAtSchool } from '../marks.js';
import type { State } from './whereabouts.js';

// A pupil's standing is their whereabouts, read together with the marks and the class's hours.

export const GROUPS = ['in-school', 'out', 'unaccounted', 'not-known', 'not-due'] as const;
export type Group = (typeof GROUPS)[number];

export const GROUP_OF = {
  'at-school': 'in-school',
  'half-day': 'in-school',
  'on-duty': 'in-school',
  absent: 'out',
  leave: 'out',
  'on-bus': 'out',
  'on-trip': 'out',
  left: 'out',
  'gone-home': 'out',
  'day-over': 'out',
  missing: 'unaccounted',
  'no-word': 'unaccounted',
  disputed: 'unaccounted',
  'on-the-way': 'not-known',
  'not-marked': 'not-known',
  'not-begun': 'not-due',
  'no-school': 'not-due',
} as const satisfies Record<string, Group>;
export type Standing = keyof typeof GROUP_OF;

export interface Hours {
  isClosed: boolean;
  isWorkingDay: boolean;
  hasBegun: boolean;
  /** When the shift ended, if it has, and no home-time roll says who left. */
  endedAt: Date | null;
}

export interface PupilFacts {
  state: State;
  marks: Marks;
  /** When the school's mark was taken, if that was on the day. */
  markedAt: Date | null;
  /** The last sighting that has the child at school. */
  seenAt: Date | null;
  issue: 'none' | 'unexplained' | 'other';
  /** Staff disagree about the school's mark. */
  isDisputed: boolean;
  /** Her bus has been declared late, and is still expected. */
  isBusLate: boolean;
}

export function standingOf(pupil: PupilFacts, hours: Hours): Standing {
  const { state, marks, markedAt, seenAt, issue } = pupil;
  const isUnexplained = issue === 'unexplained' && !hours.isClosed;
  // An absence is raised for a child who boarded only once her bus is overdue.
  if (state === 'on-bus' && isUnexplained) return 'no-word';
  if (state !== 'at-school' && state !== 'not-arrived') return state;
  if (pupil.isDisputed) return 'disputed';
  const isSeenSinceMark = Number(seenAt) > Number(markedAt);
  // A register that has the child away outranks a sighting from before it was taken.
  const isMarkedIn = wasSeenAtSchool(marks.school) && !isUnexplained;
  if (state === 'at-school' && (isMarkedIn || isSeenSinceMark)) {
    const knownAt = Math.max(Number(seenAt), Number(markedAt));
    if (hours.endedAt && knownAt < +hours.endedAt) return 'day-over';
    // These two marks do not say that the child is in the building now.
    const { school } = marks;
    return !isSeenSinceMark && (school === 'half-day' || school === 'on-duty')
      ? school
      : 'at-school';
  }
  return isUnexplained ? 'no-word' : standingOfAbsentee(pupil, hours);
}

function standingOfAbsentee({ marks, issue, isBusLate }: PupilFacts, hours: Hours): Standing {
  const { parent, school } = marks;
  if (hours.isClosed || !hours.isWorkingDay) return 'no-school';
  if (isBusLate && parent !== 'absent' && (school ?? 'absent') === 'absent') return 'on-the-way';
  // The worker raises issues a moment after the marks are saved, or later if it is down.
  const verdict = issue === 'none' ? compareMarks(marks) : null;
  if (verdict === 'missing' || verdict === 'unexplained') {
    if (!hours.hasBegun) return 'not-begun';
    return verdict === 'missing' ? 'missing' : 'no-word';
  }
  if (school === 'holiday') return 'no-school';
  if (school === 'absent' || school === 'leave') return school;
  if (parent === 'absent') return 'absent';
  return hours.hasBegun ? 'not-marked' : 'not-begun';
}
