import { type Audience, sideOfAudience } from './audiences.js';
import type { IssueKind } from './issue-kinds.js';

export interface Step {
  afterSeconds: number;
  to: Audience[];
  /** Those it tells are also rung. A missing child's family is rung without it. */
  ring?: boolean;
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

/** Whom a step rings, where the operator has set up calls. */
export function rungBy({ to, ring }: Step, kind: IssueKind): Audience[] {
  return to.filter((each) =>
    sideOfAudience(each) === 'parent' && kind === 'missing' ? true : ring && each !== 'call-list',
  );
}
