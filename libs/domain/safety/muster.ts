import type { Marks } from '../marks.js';
import type { Standing } from '../musters.js';
import { isWorkingDay, type Week } from '../school/calendar.js';
import type { Sighted } from './sighted.js';
import type { State } from './whereabouts.js';

export const LAPSES_AFTER_HOURS = 8;
/** For this long a muster can be called off although children have been ticked. */
export const MISTAKE_MINUTES = 5;
/** Children are in the building for about this long before their bell and after their end. */
const MARGIN_MINUTES = 30;

export interface ClassHours {
  week: Week;
  bellTime: string;
  endTime: string | null;
  isClosed: boolean;
}

/** `none` is a day off, or a shift that has not begun. A shift with no end time runs until midnight. */
export type Session = 'none' | 'on' | 'over';

export function sessionAt(
  hours: ClassHours,
  { day, time }: { day: string; time: string },
): Session {
  const minutes = (text: string): number => Number(text.slice(0, 2)) * 60 + Number(text.slice(3));
  if (hours.isClosed || !isWorkingDay(hours.week, day)) return 'none';
  if (minutes(time) < minutes(hours.bellTime) - MARGIN_MINUTES) return 'none';
  return hours.endTime && minutes(time) > minutes(hours.endTime) + MARGIN_MINUTES ? 'over' : 'on';
}

/** A roll starts with everyone here, so its default tick has found nobody. Nor has a count on a trip. */
export function isTick({ kind, source, byName, isVoided }: Sighted): boolean {
  return kind === 'seen' && !isVoided && source !== 'trip' && (source !== 'roll' || byName);
}

/** After this long on a morning bus, a child is likelier to be in class, and her attendant's phone dead. */
const RIDE_MS = 60 * 60_000;

export function isInDoubtOnBus(boarding: Sighted | null, startedAt: Date): boolean {
  return boarding?.direction === 'to-school' && +startedAt - +boarding.observedAt > RIDE_MS;
}

export interface MusterFacts {
  state: State;
  /** When the pupil's state last changed. */
  since: Date | null;
  /** The last tick since the muster began. */
  tickedAt: Date | null;
  offSiteAt: Date | null;
  isInDoubtOnBus: boolean;
  session: Session;
  /** Seen at the home-time roll, or after the shift's end. */
  isStayingBack: boolean;
  marks: Marks;
}

export function standingOf(facts: MusterFacts): Standing {
  const { state, since, tickedAt, offSiteAt, session, marks } = facts;
  const isNewer = (at: Date | null): boolean => at !== null && (!since || at > since);
  if (state === 'missing') return 'missing';
  if (state === 'gone-home' || state === 'left') return isNewer(tickedAt) ? 'found' : 'released';
  if (tickedAt) return 'found';
  // A child who has come to school since is off site no longer.
  if (isNewer(offSiteAt)) return 'off-site';
  if (state === 'on-bus' || state === 'on-trip')
    return facts.isInDoubtOnBus ? 'unknown' : 'off-site';
  if (state === 'at-school')
    return session === 'over' && !facts.isStayingBack ? 'not-expected' : 'unaccounted';
  if (session !== 'on') return 'not-expected';
  // Leave that was booked gives way to a guardian who has said that the child left for school.
  const isSent = marks.parent === 'present' || marks.parent === 'half-day';
  if (marks.school === 'leave' && !isSent) return 'leave';
  const said = marks.school ?? marks.parent;
  return said === 'absent' || said === 'holiday' ? 'absent' : 'unknown';
}
