// How a pupil who was at school stands when their shift ends.

/**
 * `left` tapped out at the gate. `own-bus` goes by a bus that keeps no list in Haazir. `found` is a
 * search that staff and family ended together.
 */
export const HANDED_OVER = ['released', 'on-bus', 'own-bus', 'on-trip', 'left', 'found'] as const;

/**
 * `waiting` was kept on the roll for a named collector. `missed-bus` was left by a bus whose list
 * has come in, and `awaits-bus` rides one whose list has not. `not-on-roll` came after the roll, or
 * was left off it. `no-roll` is in a class whose roll has not been taken.
 */
export const NOT_HANDED_OVER = [
  'missing',
  'missed-bus',
  'waiting',
  'not-on-roll',
  'awaits-bus',
  'stays-back',
  'no-roll',
] as const;

export const CLOSING_STANDINGS = [...HANDED_OVER, ...NOT_HANDED_OVER] as const;
export type ClosingStanding = (typeof CLOSING_STANDINGS)[number];
export type ClosingCounts = Partial<Record<ClosingStanding, number>>;

export function isHandedOver(standing: ClosingStanding): boolean {
  return (HANDED_OVER as readonly string[]).includes(standing);
}

export function figuresOf(counts: ClosingCounts): {
  handedOver: number;
  total: number;
  counts: ClosingCounts;
} {
  const sum = (some: readonly ClosingStanding[]): number =>
    some.reduce((total, each) => total + (counts[each] ?? 0), 0);
  return { handedOver: sum(HANDED_OVER), total: sum(CLOSING_STANDINGS), counts };
}
