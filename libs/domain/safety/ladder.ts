import { type Audience, sideOfAudience } from '../audiences.js';
import type { IssueKind } from '../issue-kinds.js';
import type { Step } from '../ladder-steps.js';
import type { Side } from '../marks.js';

export type Ladders = Record<IssueKind, Step[]>;

export const DEFAULT_LADDERS: Ladders = {
  missing: [
    { afterSeconds: 0, to: ['guardians', 'teacher', 'office'] },
    { afterSeconds: 300, to: ['guardians', 'call-list'] },
    { afterSeconds: 600, to: ['head'] },
    { afterSeconds: 1800, to: ['emergency'] },
  ],
  unexplained: [
    { afterSeconds: 300, to: ['guardians'] },
    { afterSeconds: 1200, to: ['guardians'] },
    { afterSeconds: 1800, to: ['call-list'] },
    { afterSeconds: 3600, to: ['head'] },
  ],
  mismatch: [{ afterSeconds: 0, to: ['guardians', 'teacher'] }],
};

/** A school stores only the ladders it has changed. */
export function laddersOf(changed: Partial<Ladders>): Ladders {
  return { ...DEFAULT_LADDERS, ...changed };
}

const AGAIN_SECONDS = 1800;

/** A missing child's ladder goes on after its last step: office and head, for the rest of the day. */
export function stepsOf(ladders: Ladders, kind: IssueKind, secondsLeftInDay: number): Step[] {
  const steps = [...ladders[kind]];
  if (kind !== 'missing') return steps;
  const last = steps.at(-1)?.afterSeconds ?? 0;
  for (let at = last + AGAIN_SECONDS; at < secondsLeftInDay; at += AGAIN_SECONDS) {
    steps.push({ afterSeconds: at, to: ['office', 'head'] });
  }
  return steps;
}

export type StepCounts = Partial<Record<Audience, number>>;

/** How far a ladder has been climbed for one side. */
export interface Progress {
  /** The time of the last step done, or -1. */
  through: number;
  /** How many steps had named each audience by then. Null if that is not known. */
  counts: StepCounts | null;
}

export interface Due {
  /** Overdue steps merge, so nobody is named twice. */
  to: Audience[];
  /** The steps behind `to`, each with only the audiences to which it is owed. */
  steps: Step[];
  /** The times of the first step that is due, and of the next that is not. */
  first?: number;
  next?: number;
  /** The progress once those are sent. */
  through: number;
  counts: StepCounts;
}

export function stepsFor(steps: Step[], side: Side): Step[] {
  return steps
    .map((step) => ({ ...step, to: step.to.filter((each) => sideOfAudience(each) === side) }))
    .filter(({ to }) => to.length > 0);
}

/**
 * What one side's steps owe after `elapsed` seconds. That includes a step which an edit has put
 * behind the progress: its audience then has more steps behind it than it was sent.
 */
export function dueSteps(steps: Step[], done: Progress, elapsed: number): Due {
  const reached = steps.filter(
    ({ afterSeconds }) => afterSeconds <= Math.max(elapsed, done.through),
  );
  const counts: StepCounts = {};
  const owed: Step[] = [];
  for (const step of reached) {
    const to: Audience[] = [];
    for (const audience of step.to) {
      const count = (counts[audience] = (counts[audience] ?? 0) + 1);
      const isSkipped = done.counts !== null && count > (done.counts[audience] ?? 0);
      if (step.afterSeconds > done.through || isSkipped) to.push(audience);
    }
    if (to.length > 0) owed.push({ ...step, to });
  }
  return {
    to: [...new Set(owed.flatMap(({ to }) => to))],
    steps: owed,
    first: owed[0]?.afterSeconds,
    next: steps[reached.length]?.afterSeconds,
    through: Math.max(done.through, reached.at(-1)?.afterSeconds ?? -1),
    counts,
  };
}

export const HOLD_SECONDS = 300;
/** However late the worker notices a mass absence, staff have this long to catch a slip. */
export const SHORTEST_HOLD_SECONDS = 120;

/** Likelier a slip of the thumb or a late bus than so many children lost. */
export function isMassAbsence(newlyAbsent: number, enrolled: number): boolean {
  return newlyAbsent >= 10 && newlyAbsent * 2 > enrolled;
}
