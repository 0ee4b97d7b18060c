import { compareMarks } from '../attendance/comparison.js';
import { type Cause, goesBeyondMarks, GROUNDS, type Wait, WAITS } from '../causes.js';
import type { Marks, Side } from '../marks.js';
import type { Answer } from '../statements.js';
import { type IssueState, isMissing, type Transition } from './issue.js';
import { type Alarm, isLateTap, type Sighted } from './sighted.js';
import type { DayRecord, Whereabouts } from './whereabouts.js';

// What sightings do to an issue. `issue.ts` has what the marks do.

export type Search = IssueState & { causes: Cause[] };

/** Staff look in the toilets and the library for this long before the family hears. */
export const LOOKING_SECONDS = 300;
/** How long a teacher has to say that a child who came after the register is in class. */
export const AWAITED_MINUTES = 15;
/** The end of a hold that only a person, or more evidence, can end. */
const NEVER = new Date('9999-01-01T00:00:00Z');

/** The family waits no longer than the most urgent evidence allows. */
export function waitOf(alarms: Alarm[]): Wait {
  return WAITS.find((wait) => alarms.some((each) => each.wait === wait)) ?? 'none';
}

export function endOfWait(wait: Wait, now: Date): Date {
  if (wait === 'staff-only') return NEVER;
  return new Date(now.getTime() + (wait === 'hold' ? LOOKING_SECONDS * 1000 : 0));
}

export function isForStaffOnly(heldUntil: Date | string | null | undefined): boolean {
  return Boolean(heldUntil) && new Date(heldUntil ?? 0) >= NEVER;
}

/** What an alert says: the latest of the most telling kind, but the first time that she was not seen. */
export function mostTelling<Each extends Alarm>(alarms: Each[]): Each | undefined {
  const ground = Object.keys(GROUNDS).find((name) => alarms.some((each) => each.ground === name));
  return ground === 'roll' ? alarms[0] : alarms.findLast((each) => each.ground === ground);
}

/** What new evidence does to the day's issue; null if the search already has those causes. */
export function afterEvidence(issue: Search, found: Cause[]): Transition | null {
  const causes = [...new Set([...(issue.accountedFor ? [] : issue.causes), ...found])];
  if (isMissing(issue) && causes.length === issue.causes.length) return null;
  const flags = { parentResolved: false, schoolResolved: false, accountedFor: false };
  const state = { kind: 'missing', marks: issue.marks, ...flags } as const;
  return { state, causes, effect: isMissing(issue) ? 'noted' : 'raised' };
}

/** No mark ends a search that goes beyond the marks, but they may become one more cause of it. */
export function afterMarksInSearch(issue: Search, marks: Marks): Transition | null {
  if (issue.marks.parent === marks.parent && issue.marks.school === marks.school) return null;
  const { causes, ...state } = { ...issue, marks };
  const added = compareMarks(marks) === 'missing' && afterEvidence({ ...state, causes }, ['marks']);
  return added || { state, effect: 'noted' };
}

/** Somebody has said where the child is. The marks stay as they are. */
export function afterAnswer(issue: IssueState, side: Side, isFamilyUntold: boolean): Transition {
  // The other side is asked to confirm only a search, and a family only one that they heard of.
  const isSettled = issue.kind !== 'missing' || (isFamilyUntold && side === 'school');
  return {
    state: {
      ...issue,
      accountedFor: true,
      parentResolved: issue.parentResolved || isSettled || side === 'parent',
      schoolResolved: issue.schoolResolved || isSettled || side === 'school',
    },
    effect: 'cleared',
  };
}

/**
 * Whether a person's answer explains a mark that has the child away: she has been collected, or was
 * seen after it was made.
 */
export function explainsMarks(
  { answer, release }: Whereabouts,
  record: DayRecord,
  { parent, school }: Marks,
): boolean {
  if (release && school === 'half-day') return true;
  if (!answer || (school !== 'absent' && school !== 'leave' && school !== 'half-day')) return false;
  if (answer.kind === 'released') return true;
  return isAfterMark(answer, record) && compareMarks({ parent, school }) !== 'mismatch';
}

/** She came after being saved absent, and her teacher is being asked, so the marks alarm nobody yet. */
export function isBeingAwaited({ awaited }: Whereabouts): boolean {
  return awaited !== null && !isLateTap(awaited);
}

/**
 * Whether an arrival, and not the marks, is what to tell of a child who is saved absent. A guardian's
 * "present" still alerts at once against a mere tap, since a friend may have carried the card.
 */
export function outranksMarks({ alarms }: Whereabouts, marks: Marks): boolean {
  const arrival = alarms.find(({ ground }) => ground === 'absent')?.sighting;
  if (!arrival || isLateTap(arrival)) return false;
  return arrival.kind === 'seen' || compareMarks(marks) !== 'missing';
}

function isAfterMark({ observedAt }: Sighted, { marks }: DayRecord): boolean {
  return observedAt >= (marks.at(-1)?.at ?? observedAt);
}

/** Whether the answer or the release that stands accounts for the child of an open issue. */
export function answersIssue(where: Whereabouts, record: DayRecord, issue: Search): boolean {
  const { answer } = where;
  if (issue.accountedFor) return false;
  if (!isMissing(issue) && explainsMarks(where, record, issue.marks)) return true;
  if (!answer) return false;
  const verdict = issue.causes.includes('marks') ? compareMarks(issue.marks) : null;
  const restsOnMarks = verdict !== null && !(isMissing(issue) && verdict === 'mismatch');
  if (restsOnMarks) return explainsMarks(where, record, issue.marks);
  // A search by the marks goes on when they are changed, and still needs a later sighting.
  return goesBeyondMarks(issue) || answer.kind === 'released' || isAfterMark(answer, record);
}

/** The replies to an issue that sightings raised or ended: where the child is, or that this was wrong. */
export function answersToSearch(issue: IssueState, isLive: boolean): Answer[] {
  if (isMissing(issue)) return ['at-home', 'found'];
  // Guardians are being asked about a child who was not at her stop.
  if (!issue.accountedFor) return ['at-home', 'left-for-school', 'found'];
  return isLive && issue.kind !== 'mismatch' ? ['left-for-school', 'not-here'] : [];
}
