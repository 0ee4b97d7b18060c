import { type Audience, sideOfAudience } from '../audiences.js';
import type { IssueKind } from '../issue-kinds.js';
import { rungBy, type Step } from '../ladder-steps.js';
import type { Side } from '../marks.js';

/** The audiences that are being rung for an issue, each with the time at which that began. */
export type Ringing = Partial<Record<Audience, string>>;

/** After an outage, calls that were due this long ago are not made. */
const STALE_SECONDS = 1800;

const CALLING_ORDER = ['guardians', 'emergency', 'teacher', 'office', 'head'] as const;

/** Whom the steps that fall due ring. A missing child's do however late they are. */
export function dueToRing(steps: Step[], kind: IssueKind, elapsed: number): Audience[] {
  return steps
    .filter(({ afterSeconds }) => kind === 'missing' || elapsed - afterSeconds < STALE_SECONDS)
    .flatMap((step) => rungBy(step, kind));
}

export function audiencesOf(side: Side): Audience[] {
  return CALLING_ORDER.filter((audience) => sideOfAudience(audience) === side);
}

/** One side's audiences that are still being rung, in order. */
export function turnsOf(
  ringing: Ringing | null | undefined,
  side: Side,
  now: Date,
): { audience: Audience; since: Date }[] {
  return audiencesOf(side)
    .map((audience) => ({ audience, since: new Date(ringing?.[audience] ?? 0) }))
    .filter(({ since }) => now.getTime() - since.getTime() < STALE_SECONDS * 1000);
}

/** An audience that is still being rung goes on where it is, so that its last member has a turn. */
export function withAudiences(
  ringing: Ringing | null | undefined,
  audiences: Audience[],
  now: Date,
): Ringing {
  const running = [...turnsOf(ringing, 'parent', now), ...turnsOf(ringing, 'school', now)];
  return Object.fromEntries(
    [...audiences.map((audience) => ({ audience, since: now })), ...running].map(
      ({ audience, since }) => [audience, since.toISOString()],
    ),
  );
}

export function withoutAudiences(
  ringing: Ringing | null | undefined,
  audiences: Audience[],
): Ringing | null {
  const others = CALLING_ORDER.filter((each) => ringing?.[each] && !audiences.includes(each));
  return others.length > 0
    ? Object.fromEntries(others.map((each) => [each, ringing?.[each]]))
    : null;
}
