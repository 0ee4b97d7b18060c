// The words of a muster that its tables, messages and screens share.

/** Where a muster has a pupil. `unaccounted` is one who is at school, and `unknown` one who is unmarked. */
export const STANDINGS = [
  'missing',
  'unaccounted',
  'unknown',
  'found',
  'off-site',
  'released',
  'absent',
  'leave',
  'not-expected',
] as const;
export type Standing = (typeof STANDINGS)[number];

/** `replaced` is a drill during which a real muster began. */
export const OUTCOMES = ['complete', 'called-off', 'replaced', 'left-running'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A muster cannot end while it has such a pupil. */
export function isAwaited(standing: Standing): boolean {
  return standing === 'unaccounted' || standing === 'unknown';
}
