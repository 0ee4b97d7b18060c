import type { IssueKind } from './comparison.js';
import type { Side } from './marks.js';

export const AUDIENCES = [
  'guardians',
  'teacher',
  'office',
  'call-list',
  'head',
  'emergency',
] as const;
export type Audience = (typeof AUDIENCES)[number];

export interface Step {
  afterSeconds: number;
  to: Audience[];
}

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

function sideOf(audience: Audience): Side {
  return audience === 'guardians' || audience === 'emergency' ? 'parent' : 'school';
}

export function isInOrder(steps: Step[]): boolean {
  return steps.every((step, i) => step.afterSeconds > (steps[i - 1]?.afterSeconds ?? -1));
}

/** What a missing ladder must do, whatever else a school changes. */
export function startsAtOnceWithBothSides([first]: Step[]): boolean {
  return (
    first?.afterSeconds === 0 &&
    first.to.includes('guardians') &&
    first.to.some((to) => to === 'teacher' || to === 'office' || to === 'head')
  );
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

export interface Due {
  /** Overdue steps merge, so nobody is named twice. */
  to: Audience[];
  /** The times of the first and the last step that are due, and of the next that is not. */
  first?: number;
  last?: number;
  next?: number;
}

/** One side's steps after `doneThrough` seconds, up to `elapsed`. */
export function dueSteps(steps: Step[], side: Side, doneThrough: number, elapsed: number): Due {
  const ahead = steps
    .map(({ afterSeconds, to }) => ({
      afterSeconds,
      to: to.filter((each) => sideOf(each) === side),
    }))
    .filter(({ afterSeconds, to }) => afterSeconds > doneThrough && to.length > 0);
  const due = ahead.filter(({ afterSeconds }) => afterSeconds <= elapsed);
  return {
    to: [...new Set(due.flatMap(({ to }) => to))],
    first: due[0]?.afterSeconds,
    last: due.at(-1)?.afterSeconds,
    next: ahead[due.length]?.afterSeconds,
  };
}

export const HOLD_SECONDS = 300;

/** Likelier a slip of the thumb or a late bus than so many children lost. */
export function isMassAbsence(newlyAbsent: number, enrolled: number): boolean {
  return newlyAbsent >= 10 && newlyAbsent * 2 > enrolled;
}
