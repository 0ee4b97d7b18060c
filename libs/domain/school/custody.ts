export const WAYS_HOME = ['alone', 'met', 'bus'] as const;
export type WayHome = (typeof WAYS_HOME)[number];

/** Guardians and approved collectors may collect a pupil. */
export const STANDINGS = ['guardian', 'collector', 'barred'] as const;

/** For one pupil, approved and waiting together. */
export const MOST_COLLECTORS = 6;

/** She waits at school for a bus: one that is set up in Haazir, or one that is not. */
export function goesByBus(custody: { wayHome: WayHome | null; ridesHome?: boolean }): boolean {
  return custody.wayHome === 'bus' || custody.ridesHome === true;
}
