import type { SightingKind, Source } from '../sightings.js';

/** Times are dates on the server, and text in a reply. */
interface Entry {
  kind: SightingKind;
  source: Source;
  at: Date | string;
  voided: unknown;
}

interface Where {
  state: string;
  since: Date | string | null;
}

/**
 * Leaves out what was voided, and a roll's tick of a child who had already left or gone
 * missing. A list that was kept offline may hold such a tick, and it would read as "at school".
 */
export function sightingsThatStand<Each extends Entry>(where: Where, all: Each[]): Each[] {
  const leftAt = where.state !== 'at-school' && where.since ? new Date(where.since) : Infinity;
  const isCarried = where.state === 'on-bus' || where.state === 'on-trip';
  return all.filter(
    ({ kind, source, at, voided }) =>
      !voided && !((kind === 'seen' || isCarried) && source === 'roll' && new Date(at) > leftAt),
  );
}

/** The last time that somebody had the child before their eyes. */
export function lastSightingOf<Each extends Entry>(where: Where, all: Each[]): Each | undefined {
  return sightingsThatStand(where, all).findLast(({ kind }) => kind !== 'not-seen');
}
