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

export function sideOf(audience: Audience): Side {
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
