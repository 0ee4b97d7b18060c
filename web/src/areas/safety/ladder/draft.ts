import type { IssueKind } from '#domain/issue-kinds';
import { startsAtOnceWithBothSides, type Step } from '#domain/ladder-steps';
import type { Audience } from '#domain/audiences';
import { t } from '#domain/language';
import { minutesOf } from './wording';

export const MOST_STEPS = 20;
export const MOST_MINUTES = 1440;

export interface DraftStep {
  key: number;
  /** As typed. */
  minutes: string;
  to: Audience[];
  ring?: boolean;
}

const secondsOf = ({ minutes }: DraftStep): number => Math.round(Number(minutes) * 60);

export function draftOf(steps: Step[]): DraftStep[] {
  return steps.map(({ afterSeconds, ...step }, key) => ({
    ...step,
    key,
    minutes: String(minutesOf(afterSeconds)),
  }));
}

/** In order of time, so that a step added last can fall between two others. */
export function stepsFrom(draft: DraftStep[]): Step[] {
  return draft
    .map((step) => ({
      afterSeconds: secondsOf(step),
      to: step.to,
      ...(step.ring && { ring: true }),
    }))
    .sort((a, b) => a.afterSeconds - b.afterSeconds);
}

export function withAnotherStep(draft: DraftStep[]): DraftStep[] {
  const latest = Math.max(0, ...draft.map(({ minutes }) => Number(minutes)));
  const key = Math.max(-1, ...draft.map((step) => step.key)) + 1;
  return [...draft, { key, minutes: String(Math.min(latest + 10, MOST_MINUTES)), to: [] }];
}

export function timeFault(step: DraftStep, draft: DraftStep[]): string | undefined {
  const seconds = secondsOf(step);
  if (step.minutes === '' || !(seconds >= 0 && seconds <= MOST_MINUTES * 60))
    return t('Enter 0 to {{most}}', { most: MOST_MINUTES });
  const first = draft.find((each) => each.minutes !== '' && secondsOf(each) === seconds);
  return first === step ? undefined : t('Another step has this time');
}

export function ladderFault(kind: IssueKind, draft: DraftStep[]): string | undefined {
  if (draft.some((step) => step.to.length === 0 || timeFault(step, draft)))
    return t('Each step needs a time of its own, and somebody to tell.');
  if (kind === 'missing' && !startsAtOnceWithBothSides(stepsFrom(draft)))
    return t(
      'The first step must be at 0 minutes, and tell the guardians and the teacher, office or head.',
    );
  return undefined;
}
