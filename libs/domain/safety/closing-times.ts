import type { ClosingStanding } from '../closing-standings.js';
import { minutesAfter, PACKING_UP_MINUTES } from './closing.js';

// When a pupil who has not been handed over goes to the office and the head, and when she is missing.

const OFFICE_MINUTES = 30;
const HEAD_MINUTES = 45;
const MISSING_MINUTES = 60;
/** A late roll, or a bus that is still loading, is given this long before those minutes begin. */
const LATE_BY_MINUTES = 15;
/** A pupil who stays back goes to the office two hours after she was last said to be here. */
const STAYING_MINUTES = 90;
/** However late a wait comes to light, as when its roll does, staff have this long before a family is told. */
const WARNING_MINUTES = 10;
/** A phone that finds a signal sends its list in several requests, and the office types one by one. */
const UPLOAD_MINUTES = 2;

/**
 * More pupils than this, of one bus or one class, point to a dead phone, a second round or a list
 * that was not kept. Staff are then chased, and no family is alarmed.
 */
export const FEW = 3;

/** What has been heard from a bus since a shift's pupils began to go home. */
export interface BusWord {
  /** When it last ticked a child on, or else began a run that it has since ended. */
  loadedAt: Date;
  /** When that reached the server. */
  heardAt: Date;
}

export interface Wait {
  standing: ClosingStanding;
  since: Date;
  /** Its shift's. */
  rollDueAt: Date;
  endsAt: Date;
  /** For a rider. */
  word?: BusWord;
  /** Until when her bus has been declared late, or when it began a run that has ticked nobody on. */
  lateUntil?: Date;
  /** When something last arrived, other than from a run, about a pupil of her bus or her class. */
  heardAt?: Date;
  /** She is one of more than a few. */
  isOneOfMany: boolean;
}

export interface Deadlines {
  officeAt: Date;
  headAt: Date;
  /** Null where only staff are ever told. */
  missingAt: Date | null;
}

const latest = (...times: (Date | null | undefined)[]): Date =>
  new Date(Math.max(...times.map((time) => +(time ?? 0))));

/** Null for those whom other rules chase: a missing child, and a class with no roll. */
export function deadlinesOf(wait: Wait): Deadlines | null {
  const { standing, since, rollDueAt, endsAt, word } = wait;
  const chased = (from: Date, missingAt: Date | null = null): Deadlines => ({
    officeAt: minutesAfter(from, OFFICE_MINUTES),
    headAt: minutesAfter(from, HEAD_MINUTES),
    missingAt,
  });
  const missing = (from: Date): Date | null => {
    if (wait.isOneOfMany) return null;
    const at = minutesAfter(from, MISSING_MINUTES);
    // Somebody is working through a long list after the hour, and she may be among its last.
    return wait.heardAt && wait.heardAt > at ? minutesAfter(wait.heardAt, UPLOAD_MINUTES) : at;
  };
  const late = (at?: Date): Date | undefined => at && minutesAfter(at, -LATE_BY_MINUTES);
  const isEarly = (at: Date): boolean => at < minutesAfter(rollDueAt, -PACKING_UP_MINUTES);
  const usual = latest(endsAt, late(since));

  switch (standing) {
    case 'stays-back':
      return chased(minutesAfter(latest(endsAt, since), STAYING_MINUTES));
    case 'not-on-roll':
      return chased(usual);
    case 'awaits-bus': {
      const from = latest(usual, late(word?.loadedAt), late(wait.lateUntil));
      return chased(from, missing(from));
    }
    case 'missed-bus': {
      // After an early dismissal the wait begins when the bus has gone, not at the usual end.
      const left = latest(since, word?.loadedAt);
      const from = isEarly(left) ? left : latest(usual, late(left));
      const uploaded = word && minutesAfter(word.heardAt, UPLOAD_MINUTES);
      return chased(from, latest(missing(from), uploaded));
    }
    case 'waiting':
      // Her collector may not know of an early dismissal, so she is not missing any sooner for it.
      return chased(isEarly(since) ? since : usual, missing(usual));
    default:
      return null;
  }
}

/** `warnedAt` is when the office was due to hear of this wait. A worker that is late delays no search. */
export function missingTime({ missingAt }: Deadlines, warnedAt: Date): Date | null {
  return missingAt && latest(missingAt, minutesAfter(warnedAt, WARNING_MINUTES));
}

export const latestOf = (times: (Date | null)[]): Date | undefined =>
  times.some(Boolean) ? latest(...times) : undefined;
