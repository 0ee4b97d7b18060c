import { ABOARD_MINUTES, aboardOf, lastWordOn, type Tick } from './run.js';

const MINUTE = 60_000;
/** Two requests from one phone are corrected by slightly different amounts. */
export const CLOCK_SLACK_MS = 10_000;

/** An end that was refused because children were aboard, or a silence that stands for one. */
export interface Attempt {
  at: string;
  /** Null for a silence. */
  by: string | null;
  /** When those who are still aboard count as missing. */
  dueAt: string;
  /** It reached the server after its 15 minutes were over. */
  isLate: boolean;
  isStaffTold: boolean;
}

/**
 * A phone that finds a signal sends its queue one entry at a time, and the next entry may tick the
 * child off. So there is always a minute before the alarm. After a night, staff get all 15.
 */
export function newAttempt(at: Date, by: string | null, now: Date, isSameDay: boolean): Attempt {
  const usual = +at + ABOARD_MINUTES * MINUTE;
  const dueAt = new Date(Math.max(usual, +now + (isSameDay ? 1 : ABOARD_MINUTES) * MINUTE));
  const times = { at: at.toISOString(), dueAt: dueAt.toISOString() };
  return { ...times, by, isLate: usual <= +now, isStaffTold: false };
}

/** Each child who is aboard, with the first attempt that was made while she was, if any. */
export function leftAboard<Each extends { sightings: Tick[] }>(
  run: { id: string; attempts: Attempt[] },
  pupils: Each[],
): { pupil: Each; boardedAt: string; attempt: Attempt | undefined }[] {
  const attempts = run.attempts.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return aboardOf(run.id, pupils).map((pupil) => {
    const boardedAt = lastWordOn(run.id, pupil.sightings)?.at ?? '';
    const isSince = ({ at }: Attempt): boolean =>
      Date.parse(at) + CLOCK_SLACK_MS >= Date.parse(boardedAt);
    return { pupil, boardedAt, attempt: attempts.find(isSince) };
  });
}

/** More than this many left aboard is a list that was not ticked, as after a phone has died. */
const MOST_FORGOTTEN = 3;

/**
 * A register starts with everyone present, so its tick alone does not answer for a child who may be
 * asleep on the bus. It does when the attempt is old news, or when much of the bus is unticked.
 */
export function trustsRegisters({ isLate }: Attempt, aboard: number): boolean {
  return isLate || aboard > MOST_FORGOTTEN;
}

const SILENCE_OVERDUE_MINUTES = 45;

/**
 * When an overdue run home counts as having left its last children aboard, as no register will miss
 * them. Null while so many are aboard that the phone is the likelier cause.
 */
export function silentFrom(overdueAt: Date, lastWordAt: number, aboard: number): Date | null {
  if (aboard === 0 || aboard > MOST_FORGOTTEN) return null;
  const overdue = +overdueAt + SILENCE_OVERDUE_MINUTES * MINUTE;
  return new Date(Math.max(overdue, lastWordAt + ABOARD_MINUTES * MINUTE));
}
