import type { Audience } from './audiences.js';

export interface Step {
  afterSeconds: number;
  to: Audience[];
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
